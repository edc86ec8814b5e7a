"""The HTTP service and its page. Call `app.create_app`, then `server.serve`."""
