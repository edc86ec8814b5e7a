"""Publish a model, an augmented dataset or a metric module on the Hub."""

import argparse
from pathlib import Path

from answertype.cli.display import print_table


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype push", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("repo_id", metavar="REPO_ID", help="owner/name, or a name under your own account")
    parser.add_argument("--private", action="store_true", help="create a private repo, and refuse a public one")
    parser.add_argument("--dry-run", "--dry_run", action="store_true", help="check and show what would be sent")
    parser.add_argument("--overwrite", action="store_true", help="also replace files last changed outside answertype")
    parser.add_argument("--keep_columns", nargs="+", default=(), metavar="NAME", help="your own columns to publish")
    arguments = parser.parse_args(argv)
    from answertype.hub.publishing import full_repo_id, prepare_upload, push

    repo_id = arguments.repo_id if arguments.dry_run else full_repo_id(arguments.repo_id)
    upload = prepare_upload(arguments.folder, repo_id, keep_columns=arguments.keep_columns)
    if arguments.dry_run:
        sizes = [
            (name, each.stat().st_size if isinstance(each, Path) else len(each))
            for name, each in upload.contents.items()
        ]
        print_table([f"for the {upload.repo_type} repo {upload.repo_id}", "bytes"], sizes)
        print(*(f"\n{note}\n" for note in upload.notes), f"\n{upload.card}", sep="", end="")
    else:
        print(push(upload, private=arguments.private, overwrite=arguments.overwrite))
