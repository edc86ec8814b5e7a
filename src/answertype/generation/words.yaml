# General English that the frames draw on. A language model wrote it.

# A class of one of these names, or below one, is asked for with "who".
people: >-
  person people human individual man woman child adult citizen resident employee staff worker colleague member user customer
  client patient student teacher professor lecturer researcher scientist engineer technician operator mechanic manager
  supervisor director officer official agent owner holder author writer editor artist actor musician singer composer player
  athlete coach doctor physician nurse surgeon lawyer judge driver pilot captain leader president minister politician founder
  analyst developer designer inspector auditor consultant contractor applicant candidate guest visitor passenger tenant
  buyer seller underwriter broker advisor assistant secretary volunteer participant speaker reviewer witness suspect victim
anyone: person people human individual
# So is a class that has one of these properties.
personal: [surname, last name, first name, family name, given name, birth date, date of birth, gender]

# "Who" asks for these too, where the question does not name the class: "Who operates line 2?".
organisations: organisation organization agent company firm agency team club band supplier vendor manufacturer

# These are asked for with "where".
places: >-
  place location site area region zone district address city town village settlement municipality country nation state province
  county territory continent island building room floor hall facility plant factory warehouse store shop office campus venue
  station port airport depot ward lab laboratory street
named_with_of: city town village state province county region island

# Of those, these count only for a class without a parent: an agent may be a company, and a plant a species.
ambiguous: agent plant office state player operator driver holder owner client

# Words that end a property's name, and only say what kind of value it has.
names: name title label surname
dates: date year day time datetime timestamp
kinds: type kind category class status state colour color brand make model genre rank grade level material
identifiers: number id code latitude longitude zip postcode

stop_words: the a an of that which who is are was were with as its their and to
synonyms: {person: [individual], human: [person]}

abbreviations:
  {"no": number, nr: number, num: number, id: ID, qty: quantity, amt: amount, addr: address, desc: description, dept: department,
   org: organisation, pop: population, hi: high, lo: low, max: maximum, min: minimum, avg: average, temp: temperature,
   rel: relative, reg: registration, ref: reference, tel: telephone, url: URL, dob: date of birth, lat: latitude, lon: longitude}

prepositions: >-
  about above across after against along among around as at before behind below beside between by during for from in inside into
  near of off on onto outside over through to towards under upon via with within

# With a preposition, the past form of these is a verb ("occurred at"), and not a passive ("located at").
intransitive: >-
  occur happen die live work study graduate arrive depart appear participate play compete serve fight act star perform belong
  depend originate start begin end flow run pass go come travel stay reside contribute result lead respond apply fail expire retire

# What these describe goes on, so they are said in the present tense: "owned by" gives "owns".
ongoing: own manage operate maintain lead supply run use serve control govern employ supervise host hold power feed cover locate live

# The verb for what a noun names: a "birth date" is when one was born. Regular cases need no entry.
events:
  {birth: bear, death: die, foundation: found, formation: form, creation: create, publication: publish, completion: complete,
   construction: build, installation: install, production: produce, discovery: discover, burial: bury, marriage: marry,
   expiration: expire, expiry: expire, delivery: deliver, arrival: arrive, departure: depart, payment: pay, inception: establish,
   registration: register, inspection: inspect, dissolution: dissolve, introduction: introduce, approval: approve,
   submission: submit, retirement: retire, education: educate, residence: live, origin: originate, location: locate}
agents: {author: write, architect: design, artist: perform, spouse: marry, successor: succeed, predecessor: precede, supplier: supply}

# For a measure: the adjectives for much and for little of it, and ways to ask for it without its name.
measures:
  length: {more: [long], less: [short]}
  distance: {more: [far, long], less: [short, close]}
  duration: {more: [long], less: [short], ask: ["How long {owner_does} {owner} [last|take]"]}
  runtime: {more: [long], less: [short]}
  height: {more: [tall, high], less: [short, low]}
  elevation: {more: [high], less: [low]}
  altitude: {more: [high], less: [low]}
  depth: {more: [deep], less: [shallow]}
  width: {more: [wide], less: [narrow]}
  diameter: {more: [wide, large], less: [small]}
  thickness: {more: [thick], less: [thin]}
  area: {more: [big, large], less: [small]}
  size: {more: [big, large], less: [small]}
  volume: {more: [big, large], less: [small]}
  capacity: {more: [big, large], less: [small], ask: ["How much can {owner} hold"]}
  weight: {more: [heavy], less: [light], ask: ["How much {owner_does} {owner} weigh"]}
  mass: {more: [heavy, massive], less: [light], ask: ["How much {owner_does} {owner} weigh"]}
  density: {more: [dense], less: [sparse]}
  population: {more: [populous, populated, big, large], less: [small], ask: ["How many [people|inhabitants|residents] [live|are there] in {owner}"]}
  age: {more: [old], less: [young]}
  speed: {more: [fast], less: [slow]}
  temperature: {more: [hot, warm], less: [cold]}
  power: {more: [powerful, strong], less: [weak]}
  price: {more: [expensive], less: [cheap], ask: ["How much {owner_does} {owner} cost", "How much {owner_is} {owner}"]}
  cost: {more: [expensive, costly], less: [cheap], ask: ["How much {owner_does} {owner} cost"]}
  amount: {more: [large], less: [small], ask: ["How much {owner_is} the {attribute} of {owner}"]}
  salary: {ask: ["How much {owner_does} {owner} [earn|make|get paid]"]}
  revenue: {ask: ["How much [money |]{owner_does} {owner} [earn|make]"]}
  budget: {more: [expensive], less: [cheap]}
  rating: {more: [good], less: [bad]}
  score: {more: [good], less: [bad]}

# Stand-ins for the names of things, where the graph has no instances.
placeholders: >-
  Arden Belmont Calder Dunmore Elbrus Fairlight Galena Halcyon Ionia Juniper Kestrel Lumen Meridian Norland Orion Pinnacle Quill
  Redwood Solace Tamarind Umber Vesper Westbrook Xanadu Yarrow Zenith
