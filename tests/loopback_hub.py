"""As much of the Hub's HTTP interface as the real clients need to push and load a repo."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, unquote, urlsplit

import yaml
from huggingface_hub.utils.sha import git_hash

TOKEN = "hf_loopback_token"
USER = "tester"

_DATASET_ID = re.compile(r"(?:[\w-]+/)?[\w.-]+", re.ASCII)
_REPO = r"(?P<name>[^/]+/[^/]+)"
_API = rf"/api/(?P<kind>model|dataset|space)s/{_REPO}"
_WEB = rf"/(?:(?P<kind>dataset|space)s/)?{_REPO}"
_ROUTES = [
    ("GET", r"/api/whoami-v2", "whoami"),
    ("POST", r"/api/repos/create", "create"),
    ("POST", r"/api/validate-yaml", "validate"),
    ("POST", rf"{_API}/preupload/[^/]+", "preupload"),
    ("POST", rf"{_API}/commit/[^/]+", "commit"),
    ("POST", rf"{_API}/paths-info/(?P<revision>[^/]+)", "paths_info"),
    ("GET", rf"{_API}/tree/(?P<revision>[^/]+)/?(?P<path>.*)", "tree"),
    ("GET", rf"{_API}(?:/revision/(?P<revision>[^/]+))?", "info"),
    ("POST", rf"{_WEB}\.git/info/lfs/objects/batch", "lfs_batch"),
    ("PUT", r"/lfs/(?P<oid>\w+)", "lfs_put"),
    ("GET", rf"{_WEB}/resolve/(?P<revision>[^/]+)/(?P<path>.+)", "resolve"),
]


@dataclass
class Repo:
    private: bool
    commits: dict[str, dict[str, bytes]] = field(default_factory=lambda: {"0" * 40: {}})
    titles: dict[str, str] = field(default_factory=dict)  # Of each file's last commit.

    @property
    def files(self):
        return self.commits[list(self.commits)[-1]]

    def commit(self, title, changes):
        """Write the files, and delete those whose content is None."""
        self.titles |= {path: title for path, content in changes.items() if content != self.files.get(path)}
        sha = hashlib.sha1(repr([list(self.commits), changes]).encode()).hexdigest()
        self.commits[sha] = {path: content for path, content in (self.files | changes).items() if content is not None}
        return sha


@dataclass
class Hub:
    url: str = ""
    repos: dict[tuple[str, str], Repo] = field(default_factory=dict)
    blobs: dict[str, bytes] = field(default_factory=dict)
    failing: dict[str, int] = field(default_factory=dict)  # The status for a route's name, or for "all".
    unknown_models: set[str] = field(default_factory=set)  # These are refused as a card's `base_model`.

    def handler(self):
        return type("Handler", (_Handler,), {"hub": self})


class _RefusalError(Exception):
    pass


class _Handler(BaseHTTPRequestHandler):
    hub: Hub

    def log_message(self, *args):
        pass

    def dispatch(self):
        url = urlsplit(self.path)
        self.query = parse_qs(url.query)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.authorised = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        method = "GET" if self.command == "HEAD" else self.command
        try:
            for verb, pattern, route in _ROUTES:
                if verb == method and (match := re.fullmatch(pattern, unquote(url.path))):
                    if status := self.hub.failing.get(route, self.hub.failing.get("all")):
                        raise _RefusalError(status, "Refused")
                    if route in ("whoami", "create", "commit") and not self.authorised:
                        raise _RefusalError(401, "Invalid token")
                    return getattr(self, route)(**match.groupdict())
            raise _RefusalError(404, "NoSuchRoute")
        except _RefusalError as refusal:
            status, code = refusal.args
            return self.send({"error": code}, status, {"X-Error-Code": code})

    do_GET = do_HEAD = do_POST = do_PUT = dispatch

    def send(self, content, status=200, headers=None):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def find(self, kind, name, revision=None):
        repo = self.hub.repos.get((kind or "model", name))
        if repo is None or (repo.private and not self.authorised):
            raise _RefusalError(404, "RepoNotFound")
        sha = list(repo.commits)[-1] if revision in (None, "main") else revision
        if sha not in repo.commits:
            raise _RefusalError(404, "RevisionNotFound")
        return repo, sha, repo.commits[sha]

    def whoami(self):
        self.send({"name": USER})

    def create(self):
        request = json.loads(self.body)
        kind, name = request.get("type", "model"), f"{request.get('organization') or USER}/{request['name']}"
        status = 409 if (kind, name) in self.hub.repos else 200
        self.hub.repos.setdefault(
            (kind, name), Repo(bool(request.get("private") or request.get("visibility") == "private"))
        )
        self.send({"url": f"{self.hub.url}/{'' if kind == 'model' else f'{kind}s/'}{name}"}, status)

    def validate(self):
        errors = self.card_errors(json.loads(self.body)["content"])
        self.send({"errors": [{"message": each} for each in errors], "warnings": []}, 400 if errors else 200)

    def card_errors(self, card):
        header = _header(card)
        types = [result["dataset"]["type"] for model in header.get("model-index", ()) for result in model["results"]]
        errors = [
            f"dataset.type {name} fails to match the pattern" for name in types if not _DATASET_ID.fullmatch(name)
        ]
        return errors + ["base_model is not valid"] * (str(header.get("base_model")) in self.hub.unknown_models)

    def preupload(self, kind, name):
        paths = [file["path"] for file in json.loads(self.body)["files"]]
        modes = ["lfs" if path.endswith((".safetensors", ".parquet")) else "regular" for path in paths]
        self.send(
            {"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in zip(paths, modes, strict=True)]}
        )

    def lfs_batch(self, kind, name):
        objects = json.loads(self.body)["objects"]
        self.send(
            {"objects": [o | {"actions": {"upload": {"href": f"{self.hub.url}/lfs/{o['oid']}"}}} for o in objects]}
        )

    def lfs_put(self, oid):
        self.hub.blobs[oid] = self.body
        self.send({})

    def commit(self, kind, name):
        repo, parent, _ = self.find(kind, name)
        header, *lines = map(json.loads, self.body.splitlines())
        if header["value"].get("parentCommit", parent) != parent:
            raise _RefusalError(412, "A commit has happened since")
        changes = {}
        for key, value in ((line["key"], line["value"]) for line in lines):
            if key == "deletedFile":
                changes[value["path"]] = None
            else:
                changes[value["path"]] = (
                    self.hub.blobs[value["oid"]] if "oid" in value else base64.b64decode(value["content"])
                )
        if "README.md" in changes and self.card_errors(changes["README.md"].decode()):
            raise _RefusalError(400, "Invalid metadata in README.md")
        sha = repo.commit(header["value"]["summary"], changes)
        self.send({"commitUrl": f"{self.hub.url}/{name}/commit/{sha}", "commitOid": sha})

    def info(self, kind, name, revision):
        repo, sha, files = self.find(kind, name, revision)
        siblings = [{"rfilename": path} for path in files]
        card = _header(files["README.md"].decode()) if "README.md" in files else None
        self.send({"id": name, "sha": sha, "private": repo.private, "siblings": siblings, "cardData": card})

    def tree(self, kind, name, revision, path):
        repo, sha, files = self.find(kind, name, revision)
        entries = _entries(files)
        if self.query.get("expand", [""])[0].lower() == "true":
            for each in files:
                entries[each]["lastCommit"] = {
                    "id": sha,
                    "title": repo.titles[each],
                    "date": "2020-01-01T00:00:00.000Z",
                }
        if path and entries.get(path, {}).get("type") != "directory":
            raise _RefusalError(404, "EntryNotFound")
        deep = self.query.get("recursive", [""])[0].lower() == "true"
        below = {each: entry for each, entry in entries.items() if each.startswith(f"{path}/".lstrip("/"))}
        self.send([entry for each, entry in below.items() if deep or each.rpartition("/")[0] == path])

    def paths_info(self, kind, name, revision):
        entries = _entries(self.find(kind, name, revision)[2])
        self.send([entries[path] for path in parse_qs(self.body.decode())["paths"] if path in entries])

    def resolve(self, kind, name, revision, path):
        _, sha, files = self.find(kind, name, revision)
        if path not in files:
            raise _RefusalError(404, "EntryNotFound")
        content, headers = files[path], {"X-Repo-Commit": sha, "ETag": f'"{hashlib.sha1(files[path]).hexdigest()}"'}
        if part := re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", "")):
            return self.send(content[int(part[1]) : int(part[2]) + 1], 206, headers)
        return self.send(content, 200, headers)


def _header(card):
    return yaml.safe_load(card.split("---\n")[1]) if card.startswith("---\n") else {}


def _entries(files):
    folders = {path.rpartition("/")[0] for path in files} - {""}
    return {folder: {"type": "directory", "path": folder, "oid": "0" * 40} for folder in folders} | {
        path: {"type": "file", "path": path, "size": len(content), "oid": git_hash(content)}
        for path, content in files.items()
    }
