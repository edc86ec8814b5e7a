"""Clients for public language services (`client.Service`) and for a user's language model (`chat.ChatModel`)."""
