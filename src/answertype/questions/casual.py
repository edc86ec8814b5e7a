"""Questions as people type them: in lower case, without the question mark, with a typo, or as a command."""

import re
from collections.abc import Callable
from random import Random

_WHAT_IS = re.compile(r"(?:what|which|who)(?:['’]s| is| are| was| were) (?=(?:the|an?|some|all) )", re.IGNORECASE)
_WHICH_ONES = re.compile(r"(?:what|which) ((?:\w+ ){1,3}?)(?=(?:is|are|was|were|has|have|had) )", re.IGNORECASE)
_QUESTION_WORD = re.compile(r"(?:what|which|who|whose|when|where|how)\b", re.IGNORECASE)
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")

_NAMING = ("Give me ", "Name ", "List ", "Show me ", "Find ", "Tell me ", "")
_ASKING = ("Tell me ", "Find out ", "Please tell me ", "I want to know ")
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


def lower_case(question: str, generator: Random) -> str:
    return question.lower()


def unmarked(question: str, generator: Random) -> str:
    return question.rstrip("?. ") or question


def typo(question: str, generator: Random) -> str:
    """Drop, double or swap a letter inside one word, or hit the key beside it."""
    if not (words := list(_LONG_WORD.finditer(question))):
        return question
    word = generator.choice(words)
    place = generator.randrange(word.start() + 1, word.end() - 1)
    letter, following = question[place], question[place + 1]
    errors = [following, letter * 2 + following, following + letter]
    if (key := _KEYBOARD.find(letter)) >= 0:
        errors.append(generator.choice(_KEYBOARD[max(0, key - 1) : key + 2].strip().replace(letter, "")) + following)
    return question[:place] + generator.choice(errors) + question[place + 2 :]


def imperative(question: str, generator: Random) -> str:
    """Turn an English wh-question into a command, or into a bare noun phrase. Any other stays as it is."""
    if match := _WHAT_IS.match(question):
        command = generator.choice(_NAMING) + question[match.end() :]
    elif match := _WHICH_ONES.match(question):
        command = f"{generator.choice(_NAMING)}the {match[1]}that {question[match.end() :]}"
    elif _QUESTION_WORD.match(question):
        command = generator.choice(_ASKING) + question[0].lower() + question[1:]
    else:
        return question
    return unmarked(command, generator) + "."


# Each habit with the share of casual questions that show it, in the order in which they apply.
HABITS: dict[Callable[[str, Random], str], float] = {imperative: 0.3, typo: 0.3, unmarked: 0.7, lower_case: 0.7}


def casual(question: str, generator: Random) -> str:
    """Apply a random choice of the habits."""
    for habit, share in HABITS.items():
        question = habit(question, generator) if generator.random() < share else question
    return question
