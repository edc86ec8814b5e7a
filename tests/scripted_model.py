"""An OpenAI-compatible server for loopback, whose replies a test writes."""

import json
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

MODEL = "acme/scribe-1"


class Raw(NamedTuple):
    status: int
    body: str = ""


class ScriptedModel:
    """`script` maps a question to a reply, to a `Raw` response, or to a list of these to give in turn.

    It may also be a function. Any other question is repeated back.
    """

    def __init__(self):
        self.script, self.requests, self.url = {}, [], ""

    @property
    def flags(self):
        return ["--paraphrase_url", self.url, "--paraphrase_model", MODEL]

    @property
    def questions(self):
        return [question_of(body) for _, _, body in self.requests]

    def respond(self, body):
        if body["model"] != MODEL:
            return Raw(404, json.dumps({"error": {"message": f"no model {body['model']}"}}))
        question = question_of(body)
        reply = self.script(question) if callable(self.script) else self.script.get(question, question)
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        return reply if isinstance(reply, Raw) else completion(reply)

    def handler(self):
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                model.requests.append((self.path, {name.lower(): text for name, text in self.headers.items()}, body))
                status, text = model.respond(body)
                self.send_response(status)
                self.send_header("Content-Length", str(len(text.encode())))
                self.end_headers()
                self.wfile.write(text.encode())

            def log_message(self, *_):
                pass

        return Handler


def completion(text, finish_reason="stop", model=MODEL):
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
    return Raw(200, json.dumps({"model": model, "choices": [choice]}))


def question_of(body):
    return json.loads(body["messages"][-1]["content"].removeprefix("Reword: "))
