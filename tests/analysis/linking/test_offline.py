import pytest


@pytest.mark.parametrize(
    ("question", "links"),
    [
        ("Who leads the United States of America?", {"United States of America": "Q30"}),
        ("who manages red hot chili peppers?", {"red hot chili peppers": "Q10708"}),
        ("Who founded Delta_Air_Lines?", {"Delta_Air_Lines": "Q188920"}),
        ("What is France's capital?", {"France": "Q142"}),
        ("What is the capital of Georgia?", {}),
        ("Tell us who wrote the book.", {}),
        ("Who is the Duke of York?", {}),
        ("Who founded Air France?", {}),
        ("Where was France zwiercz born?", {}),
    ],
)
def test_the_longest_match_links_unless_it_is_ambiguous_common_or_part_of_a_name(analyse, question, links):
    annotated = analyse(question)
    assert {annotated.parse.slice(span): entity.id for span, entity in annotated.links} == links


def test_a_table_may_be_a_spreadsheet(cli, write):
    table = write("e.csv", "My entities\nID;Label;Aliases\nQ90;Paris;Paris, France|Lutetia\n")
    (row,) = cli("analyze", "Who rules Paris?", "--entities", table, "--json").rows
    assert row["el_terms"][0]["aliases"] == ["Paris, France", "Lutetia"]


@pytest.mark.parametrize(
    "line", ['{"id": "Q2", "label": ', '{"id": "Q2"}', '{"id": "Q2", "label": "a", "aliases": [{}]}']
)
def test_a_broken_table_gets_its_line_number(cli, write, line):
    table = write("e.jsonl", f'{{"id": "Q1", "label": "Paris"}}\n\n{line}\n')
    assert cli("analyze", "Who?", "--entities", table).error.startswith(f"error: {table}, line 3: ")


def test_few_links_get_the_command_that_builds_a_table(cli, write):
    source = write("my questions.txt", "Who rules Elbonia?\n")
    outcome = cli("analyze", "--input", source)
    assert "Linked 0 of 1 question (0%) to the entity table" in outcome.err
    assert f"answertype entities '{source}' --output entities.jsonl" in outcome.err
