# The question frames, as a grammar. A language model wrote them. To extend them, write a file with the same layout and
# pass it as --frames: its lines are added to the rules of the same name.
#
#   {name}      another rule of this file, or a slot that the generator fills from the graph
#   [a|b|]      one of the choices, here also nothing
#   3 * text    is drawn three times as often as a plain line
#
# A line is skipped when one of its slots does not apply: {who} needs a class of people, and {adjective} a known measure.

# ---- Questions. Each rule stands for one kind of query, and so for one way to derive the label.
#
# Slots for the things that are asked about:
#   {class}, {classes}   "pump", "pumps"
#   {noun}               one of those two, in the number that {is}, {does} and {has} agree with
#   {phrase}             "the pumps that feed tank 4", "the manager of line 2"
#   {bare}               "pumps that feed tank 4"
#   {predicate}          "feed tank 4 and have a power of 5"
#   {fronted}            "pumps feed tank 4", "pumps does Ada maintain": what follows "which"
#   {unnamed}            the same without the class: what follows "who" or "what"
#   {embedded}           "pumps Ada maintains": what follows "tell me which"

by_property: ["{listing}"]
listing:
  - 8 * [Which|What] {fronted}?
  - 6 * [What|What|Which] [{is}|{is}|{was}] {phrase}?
  - 2 * {who_or_what} [{is}|{was}] {possessive}?
  - 2 * What [is|was] the name of {phrase_without_name}?
  - "{order} {a_bare}."
  - 4 * {who} {unnamed}?
  - 3 * {who} [{is}|{is}|{was}] {phrase}?
  - 2 * {what} {unnamed}?
  - 2 * [What|Which] {role_fronted}?
  - 3 * Where {located}?
  - 4 * {order} {phrase}.
  - 2 * {order} [all|all the|any|] {bare_plural}.
  - 2 * {request} {phrase}?
  - "{wish} {phrase}."
  - "{indirect} [which|what] {embedded}{stop}"
  - "{indirect} {who} {singular_predicate}{stop}"
  - "{bare}"
  - "{keywords}"
  - 2 * {pied_piped}?
  - 3 * {in_situ} [which|what] {noun}?
  - "[Which|What] {classes} are there {place}?"
  - "{place}, [which|what] {classes} [are there|exist|can be found]?"
  - "[What are|Give me|List] the names of {phrase_without_names}?"
  - Which of the {some} {more}?
  - "[Among|Of] the {some}, which {more}?"

# {attribute} is a property with literal values, and {owner} is what has it: a name, or a phrase.
attribute:
  - 6 * What {attribute_is} the {attribute} [of|of|of|for] {owner}?
  - 2 * What {attribute_is} {owners} {attribute}?
  - 2 * [What|Which] {attribute} {owner_does} {owner} have?
  - "[What|Which] {attribute} {attribute_is} [associated with|recorded for|linked to|listed for|given for] {owner}?"
  - 3 * {order} the {attribute} [of|for] {owner}.
  - "{request} the {attribute} of {owner}?"
  - "{wish} the {attribute} of {owner}."
  - "{indirect} what the {attribute} of {owner} {attribute_is}{stop}"
  - For {owner}, what {attribute_is} the {attribute}?
  - "{attribute} of {owner}"
  - "{owner_name} {attribute}"
  - 4 * How {adjective} {owner_is} {owner}?
  - "{indirect} how {adjective} {owner} {owner_is}{stop}"
  - 4 * {measure_question}?
  - 5 * How many {counted} [{owner_does} {owner} have|are there in {owner}|are in {owner}]?
  - 6 * {when} {event}?
  - "{when} [is|was] the {dated} of {owner}?"

count:
  - 8 * How many {fronted}?
  - 2 * How many {bare} [are there|exist|are on record|are known]?
  - How many {classes} are there {place}?
  - 2 * What is the [|total |]number of {bare}?
  - "[What is|Give me] the [count|total count|tally] of {bare}?"
  - "[Count|Count the|Please count the|Can you count the] {bare}."
  - "{order} the number of {bare}."
  - "{request} the number of {bare}?"
  - "{indirect} how many {embedded}{stop}"
  - "[number|count] of {bare}"
  - How many [different|distinct|unique] {fronted}?
  - How many of the {some} {more}?
  - "{place}, how many {classes} are there?"

count_values:
  - How many [different|distinct|unique] {attributes} do {owner} have?
  - How many [different |distinct |]{attributes} are there [among|for] {owner}?

# {function} is "average", "total", "highest", "earliest" or the like.
statistic:
  - 4 * [What is|What is|What was|Which is] the {function} {attribute_singular} [of|among|for|across] {owner}?
  - "{order} the {function} {attribute_singular} of {owner}."
  - "{request} the {function} {attribute_singular} of {owner}?"
  - "[Among|Of|For] {owner}, what is the {function} {attribute_singular}?"
  - "{function} {attribute_singular} of {owner}"
  - "{when} [was|is] the {function} {dated_owner}?"

commonest_value:
  - "[What|Which] is the most [common|frequent] {attribute_singular} [of|among|for] {owner}?"
  - "[What|Which] {attribute_singular} [is most common|occurs most often|appears the most|is the most frequent] among {owner}?"

superlative:
  - 5 * [What|What|Which] {is} {phrase}?
  - 6 * [Which|What] {fronted}?
  - 2 * {who} {is} {phrase}?
  - 2 * {who} {unnamed}?
  - 2 * {order} {phrase}.
  - "{request} {phrase}?"
  - "{indirect} [which|what] {embedded}{stop}"
  - "[Among|Of] [the|all] {some}, which [one |]{more}?"
  - Which of the {some} {more}?
  - "{bare}"

# {name} is a named thing, and {claim} is what may be true of it: "is it in Oslo" with the name in place of "it".
yes_no:
  - 10 * {claim}?
  - 2 * Is it [true|correct|the case] that {name} {predicate}?
  - 2 * {indirect} [whether|if] {name} {predicate}{stop}
  - "[Check|Confirm|Verify|Please check] [whether|if|that] {name} {predicate}."
  - "{name} {predicate}, [right|correct]?"
  - 2 * Is {name} {a_class}?
  - 2 * [Are there|Are there any|Do we have any|Were there any] {bare_plural}?
  - "[Is there|Was there] {a_bare}?"

comparison:
  - 3 * Is {one} {comparative} than {other}?
  - Is the {attribute} of {one} {beyond} that of {other}?

either_or_by_attribute:
  - 2 * [Which|What|Which one|Which {class}] is {comparative}, {one} or {other}?
  - "{who} is {comparative}, {one} or {other}?"
  - Is {one} or {other} {comparative}?
  - Which [|{class} ]has the {extreme} {attribute}, {one} or {other}?
  - "[Of|Between] {one} and {other}, which has the {extreme} {attribute}?"

# Here {name} is two names, joined by "or".
either_or:
  - 3 * {claim}?
  - Which of {one} and {other} {predicate}?
  - "{who} {predicate}: {name}?"
  - "[Is|Was] it {name} that {predicate}?"

either_or_by_value:
  - Is the {attribute} of {owner} {one} or {other}?
  - Does {owner} have the {attribute} {one} or {other}?

# ---- Ways of asking

order:
  - 3 * [List|Show|Give me|Show me|Name|Find|Tell me]
  - "[Get|Return|Identify|Retrieve|Display|Provide|Look up|Fetch|State|Search for]"
  - Please [list|show me|give me|name|find|tell me]
request:
  - "[Can|Could|Would|Will] you [please |||][list|show me|give me|name|find|tell me|look up|identify|provide]"
  - "[Do you know|Do we know|May I have|Can I see|Could I get|Is it possible to get|Is there a way to see]"
wish:
  - "[I want|I need|I would like|I'd like|We need] [to know |to see |to find |]"
  - "[I am|I'm|We are] looking for"
indirect:
  - 2 * [Can|Could] you [please |||][tell me|find out|say|show me|check]
  - Do you [know|happen to know]
  - "[Tell me|Find out|Show me|Please tell me|Let me know]"
  - "[I wonder|I want to know|I'd like to know|I need to know|I was wondering]"
stop: ["?", "?", "."]
when: ["6 * when", "[on|on|at] [what|which] [date|day]", "[in what year|in which year|what year]"]
happening: ["3 * did {owner} [happen|occur|take place]", "{be} {owner} [|made|recorded]"]
someone: [someone, someone, anyone, somebody]
name_with_class: ["the {class} {name}", "the {place_class} of {name}"]

statistic.number.min: ["[lowest|smallest|minimum]"]
statistic.number.max: ["[highest|largest|maximum|greatest]"]
statistic.number.avg: ["[average|average|mean]"]
statistic.number.sum: ["[total|combined|overall]"]
statistic.date.min: ["[earliest|first|oldest]"]
statistic.date.max: ["[latest|last|most recent]"]
extreme.number.high: ["[highest|largest|greatest|biggest|maximum|most]"]
extreme.number.low: ["[lowest|smallest|least|minimum]"]
extreme.date.high: ["[latest|most recent]"]
extreme.date.low: ["[earliest|oldest]"]
top.number.high: ["[largest|biggest]"]
top.number.low: [smallest]
top.date.high: ["[latest|most recent|newest|last]"]
top.date.low: ["[earliest|oldest|first]"]
beyond.number.high: ["[greater than|over|over|above|higher than]"]
beyond.number.low: ["[less than|under|below|lower than]"]
beyond.date.high: ["after"]
beyond.date.low: ["before"]
quantity.high: ["the [most|most|most|highest number of|largest number of] {classes}"]
quantity.low: ["the [fewest|fewest|smallest number of] {classes}"]

# ---- Conditions. Each is worded in several forms:
#
#   predicate   agrees with the thing: "feeds tank 4"
#   modifier    follows its noun: "feeding tank 4". "that" and the predicate is always a modifier too
#   role        stands in place of the noun: "manager of line 2"
#   inverted    follows a fronted question word: "does Ada maintain"
#   gapped      the same in the order of a statement: "Ada maintains"
#   claim       a yes/no question about {name}
#
# {other} is the other end of the relation. A rule's name gives the wording of the property, and whether the thing is
# the subject or the object of that wording.

# A verb, perhaps with a preposition: "feeds", "works for".
verb.subject.predicate: ["{verb} {other}"]
verb.subject.modifier: ["{verb_ing} {other}"]
verb.subject.gapped: ["{other} {other_be} {verb_ed} by"]
verb.subject.claim: ["{do} {name} {verb_base} {other}"]
verb.object.predicate: ["{be} {verb_ed} by {other}"]
verb.object.modifier: ["2 * [that |which |]{other} {other_verb}", "{verb_ed} by {other}"]
verb.object.inverted: ["{other_do} {other} {verb_base}"]
verb.object.gapped: ["{other} {other_verb}"]
verb.object.claim: ["{other_do} {other} {verb_base} {name}"]

# What follows "is": "located in", "part of", "in".
copula.subject.predicate: ["{be} {complement} {other}"]
copula.subject.modifier: ["{complement} {other}"]
copula.subject.claim: ["{be} {name} {complement} {other}"]
copula.object.modifier: ["[that |which |]{other} {other_be} {complement}"]
copula.object.inverted: ["{other_be} {other} {complement}"]
copula.object.gapped: ["{other} {other_be} {complement}"]
copula.object.claim: ["{other_be} {other} {complement} {name}"]

# A noun: the subject has the object as its "manager".
noun.subject.predicate:
  - "{has} {other} as [|{its} ]{relation}"
  - "{has} the {relation} {other_name}"
noun.subject.modifier: ["2 * whose {relation} {other_is} {other}", "with {other} as [|{its} ]{relation}", "with {relation} {other_name}"]
noun.subject.inverted: ["{other_is} {other} [the|{a}] {relation} of"]
noun.subject.gapped: ["{other} {other_is} [the|{a}] {relation} of"]
noun.subject.claim: ["{does} {name} have {other} as {relation}", "{other_is} {other} the {relation} of {name}"]
noun.object.predicate: ["{is} the {relations} of {other}"]
noun.object.role: ["{relations} [of|of|of|for] {other}"]
noun.object.possessive: ["{other_name}'s {relations}"]
noun.object.role_fronted: ["{relation} {other_does} {other} have"]
noun.object.inverted: ["{other_does} {other} have as {relation}"]
noun.object.gapped: ["the {relation} of {other} is"]
noun.object.claim: ["{is} {name} [the|{a}] {relation} of {other}"]

# A property that only names the class of its object: "has valve". {other_with_class} is "the valve V-12", not "V-12".
having.subject.predicate: ["3 * {has} {other_with_class}", "{place_contains} {other_with_class}"]
having.subject.modifier: ["[with|with|having] {other_with_class}"]
having.subject.inverted: ["{other_is} {other} {in}", "{other_does} {other} belong to"]
having.subject.gapped: ["{other} {other_is} {in}"]
having.subject.claim: ["{does} {name} have {other_with_class}"]
having.object.predicate: ["2 * {is} {in} {other}", "{belongs} to {other}"]
having.object.modifier: ["2 * of {other}", "3 * {in} {other}", "belonging to {other}"]
having.object.inverted: ["{other_does} {other} have"]
having.object.gapped: ["{other} {other_has}"]
having.object.claim: ["{is} {name} {in} {other}", "{does} {name} belong to {other}"]

# Any relation, without its name. In these and the rules above, {other} may also be "the most valves".
vague.predicate: ["{is} {related} {other}"]
vague.modifier: ["2 * {related} {other}", "[of|of|for] {other_name}"]
vague.claim: ["{is} {name} {related} {other}"]
related: ["[linked to|associated with|connected to|related to|tied to|connected with]"]

# A value of an attribute.
value.predicate:
  - 2 * {has} [the {attribute}|{a} {attribute} of] {value}
  - "{has} {value} as {its} {attribute}"
  - "{is} [named|called] {value_as_name}"
  - "{is} [from|dated] {value_as_date}"
value.modifier:
  - 3 * with [the |the |]{attribute} {value}
  - 2 * whose {attribute} is {value}
  - with {a} {attribute} of {value}
  - 4 * [named|called] {value_as_name}
  - 4 * [on|from|dated] {value_as_date}
value.adjective: ["{value_as_kind}"]
value.claim: ["2 * Is the {attribute} of {name} [|equal to ]{value}", "{does} {name} have the {attribute} {value}"]

# {beyond} is "more than", "under", "after" or the like.
threshold.predicate: ["3 * {has} {a} {attribute} {beyond} {value}", "{is} from {beyond} {value_as_date}"]
threshold.modifier:
  - 2 * with {a} {attribute} {beyond} {value}
  - whose {attribute} is {beyond} {value}
  - "[from |dated |]{beyond} {value_as_date}"
threshold.claim: ["2 * Is the {attribute} of {name} {beyond} {value}"]

# The thing's own name has a word, or starts with a letter.
spelling.predicate: ["{has} [the word |]{word} in {its} name", "{contains} the word {word} in {its} name", "{starts} with [the letter |]{letter}"]
spelling.modifier: ["whose name [contains|has] the word {word}", "whose name [starts|begins] with [the letter |]{letter}"]

# A property whose values are true and false.
flag.predicate: ["{is} {state}", "{has} {possession}"]
flag.adjective: ["{state}"]
flag.claim: ["{is} {name} {state}", "{does} {name} have {possession}"]

absence.predicate: ["{has} no {missing}", "{does} not have any {missing}", "{is} not {related} any {missing}"]
absence.modifier: ["[without any|with no] {missing}"]

# {extreme} is "highest", "lowest", "latest" or the like.
top_value.predicate: ["2 * {has} the {extreme} {attribute}", "2 * {is} the {top}"]
top_value.modifier: ["with the {extreme} {attribute}", "whose {attribute} is the {extreme}"]
top_value.adjective: ["{top}"]
