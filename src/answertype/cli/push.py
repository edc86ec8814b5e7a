"""Publish a model, an augmented dataset or a metric module on the Hub."""

import argparse
from pathlib import Path

from answertype.cli.display import print_table
from answertype.errors import needs_extra


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype push", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("repo_id", metavar="REPO_ID", help="owner/name, or a name under your own account")
    parser.add_argument("--private", action="store_true", help="create a private repo, and refuse a public one")
    parser.add_argument("--dry-run", "--dry_run", action="store_true", help="list the files and show the card")
    arguments = parser.parse_args(argv)
    with needs_extra("train"):
        from answertype.hub.markdown import CARD
        from answertype.hub.publishing import full_repo_id, plan_upload, push

    upload = plan_upload(arguments.folder, arguments.repo_id)
    if arguments.dry_run:
        sizes = {name: path.stat().st_size for name, path in upload.files.items()} | {CARD: len(upload.card.encode())}
        print_table([f"for the {upload.repo_type} repo {upload.repo_id}", "bytes"], sizes.items())
        print(f"\n{upload.card}", end="")
    else:
        print(push(plan_upload(arguments.folder, full_repo_id(arguments.repo_id)), private=arguments.private))
