- type: string
  questions: |
    why is the dead sea so salty
    Why was Pluto reclassified?
    Why does the Tower of Pisa lean?
    Why is Greenland called Greenland?
    Why do the British drive on the left?
    Why can't dogs eat chocolate?
    Why was Socrates put to death?
    Why is Mars red?
    Why do leaves change colour?
    why do we yawn
    Why did Brazil move its capital?
    Why isn't Norway in the EU?
    Why does ice float?
    Why were the pyramids built?
    Why did Kodak fail?
    How come Switzerland stayed neutral?
    How come ostriches can't fly?
    how come the moon has phases
    What's the reason for leap years?
    For what reason was Galileo arrested?
    What is the purpose of the appendix?
    What was the point of the Maginot Line?
    What makes the Stradivarius so special?
    What explains the seasons?
    Venice is sinking, but why?
    Tell me why zebras have stripes.
    Do you know why Sartre refused the Nobel?
    I wonder why onions make us cry.
    Can you explain why the ocean has tides?
    why titanic sank
    How does a microwave work?
    How is glass made?
    How did the Incas build without mortar?
    How do you make a roux?
    How are rainbows formed?
    How does GPS know where I am?
    How did Houdini escape from handcuffs?
    How is the pope chosen?
    how do planes stay up
    How do I get red wine out of a carpet?
    How was the Grand Canyon created?
    How did Turing break Enigma?
    How does the electoral college operate?
    How do salmon find their way home?
    How to tie a bowline
    how to cook quinoa
    How is tennis scored?
    How did Chicago get its name?
    How does caffeine affect the brain?
    How do you play mahjong?
    How does Hamlet end?
    How did Singapore become rich?
    In what way do stalactites grow?
    Explain how a jet engine produces thrust.
    Describe the water cycle.
    Describe what a narwhal looks like.
    Walk me through how a bill becomes law.
    Summarise the plot of Macbeth.
    Give me a short description of the Hanseatic League.
    Could you explain how noise-cancelling headphones work?
    I'd like to understand how inflation happens.
    What is Moby-Dick about?
    What happens in the last episode of The Sopranos?
    What happened to the Mary Celeste?
    What's the difference between a crocodile and an alligator?
    difference between baking soda and baking powder
    What distinguishes Sunni from Shia Islam?
    What is the moral of the Tortoise and the Hare?
    What does ubuntu mean?
    what does schadenfreude mean
    What is the meaning of the name Aisha?
    What does Hakuna Matata translate to?
    What is meant by opportunity cost?
    What does the idiom "spill the beans" mean?
    What's the literal meaning of karaoke?
    What does Mississippi mean in Ojibwe?
    What does a red flag on a beach signify?
    What does the lotus symbolise in Buddhism?
    What do the stars on the Australian flag represent?
    meaning of namaste
    serendipity meaning
    name meaning oliver
    Kilimanjaro means what?
    Tell me what "et cetera" means.
    Do you know what Volkswagen means in English?
    I keep seeing the word gaslighting, what does it mean?
    What does it mean when a dog wags its tail?
    What does it mean to be ambidextrous?
    What is the sense of the word sublime in Kant?
    What's the origin of the word salary?
    What is the etymology of quarantine?
    What does DNA stand for?
    what does rsvp stand for
    What is UNESCO short for?
    What do the letters BMW mean?
    What is the full form of ISRO?
    Expand the acronym LASER.
    FIFA stands for what?
    What does the K in J. K. Rowling stand for?
    scuba acronym
    How is "doctor of philosophy" abbreviated?
    What's the acronym of the European space agency?
    What are Tolkien's initials?
    Define entropy.
    define ephemeral
    What is the definition of a recession?
    Give me a definition of irony.
    What's the legal definition of piracy?
    osmosis definition
    How would you define democracy?
    What is inflation?
    What's a haiku?
    What exactly is a blockchain?
    what is an isthmus
    What are stem cells?
    What is existentialism, in simple terms?
    What is a palindrome?
    I need the dictionary definition of hubris.
    What is a tariff, exactly?
    Tell me what a sonnet is.
    What is meant by the term biodiversity?
    What's France's national motto?
    olympic motto
    What are the words of House Stark?
    What is written on the Brazilian flag?
    What is the state motto of New Hampshire?
    Which motto do the Scouts use?
    Tell me the slogan Obama ran on in 2008.
    What's the Latin motto of the Royal Air Force?
    What is Bart Simpson's catchphrase?
    what does liverpool's crest say
    Do you know the motto of the SAS?
    L'Oréal advertising slogan
    What is inscribed above the gate of Dante's Hell?
    What were Caesar's last words?
    What did Armstrong say when he stepped on the Moon?
    What is the first line of Pride and Prejudice?
    What's the epitaph on Spike Milligan's grave?
    Quote the opening of the US Constitution.
    What phrase did Archimedes shout?
    What was Margaret Thatcher nicknamed?
    What is the nickname of the Nigerian football team?
    what was elvis known as
    What is Ireland's poetic nickname?
    Which nickname did Wayne Gretzky have?
    By what moniker was Manfred von Richthofen known?
    michael jordan nickname
    What is Florida's state nickname?
    Tell me the sobriquet of Richard I.
    What do New Zealanders call themselves informally?
    What is the Boeing 747 affectionately called?
    I can't remember Eusébio's nickname.
    What epithet was given to Ivan IV?
    What is Mark Twain's actual name?
    What was Marilyn Monroe born as?
    bono real name
    What was Michelle Obama's maiden name?
    What is Harry Truman's middle name?
    Under what pen name did Mary Ann Evans write?
    What's Reginald Dwight's stage name?
    What pseudonym did Stephen King use?
    What alias did Lenin travel under?
    What was the old name of Sri Lanka?
    What did Tokyo use to be called?
    What was Google's original name?
    former name of zimbabwe
    What was New York named under the Dutch?
    What is the official name of Greece?
    What is Germany called in German?
    What's the native name of Finland?
    What was the codename for the Normandy landings?
    What was the working title of Return of the Jedi?
    What is the scientific name of the lion?
    Latin name for the daisy
    What's the binomial name of the house sparrow?
    What is the IUPAC name of aspirin?
    What is the demonym for someone from Manchester?
    What is the dialling code for Portugal?
    What's the IATA code of Changi Airport?
    What is the ZIP code of Beverly Hills?
    What is Switzerland's internet domain?
    What's the ISO code for Algeria?
    Which airport code does Toronto Pearson use?
    What is the ticker symbol of Berkshire Hathaway?
    What is the currency code for the rand?
    What's the ICAO code for Heathrow?
    What is the area code of Seattle?
    What is the ISBN of the first Harry Potter book?
    What's the hex code for teal?
    What is the Morse code for SOS?
    What is the ICD-10 code for asthma?
    What is the CAS number of caffeine?
    What letters are on Munich number plates?
    What is the SWIFT code of Deutsche Bank?
    What's the E number of turmeric?
    What was the hull number of the USS Enterprise?
    What is the tail number of the Enola Gay?
    What's the catalogue number of Mozart's Requiem?
    What is the language code for Welsh?
    What is the IMDb ID of Casablanca?
    iata code nairobi
    country calling code india
    tesla stock ticker
    postal code eiffel tower
    html colour code for gold
    Give me the three-letter Olympic code for the Netherlands.
    I need the top-level domain for Tuvalu.
    What do I dial before a number to call Japan?
    What's the symbol for tungsten?
    Which letters stand for sodium on the periodic table?
    potassium symbol
    What is the sign for the Japanese yen?
    What symbol is used for ohms?
    What's the unit symbol for micrograms?
    How is mercury written in the periodic table?
    Tell me the symbol of antimony.
    What character denotes infinity?
    What is 49 in Roman numerals?
    How do you write 2024 in Roman numerals?
    What is the formula of water?
    What's the chemical formula for glucose?
    formula of sulfuric acid
    What is the molecular formula of caffeine?
    How do you write ammonia as a formula?
    What is the formula for the area of a circle?
    What's the quadratic formula?
    What is the equation for kinetic energy?
    What is Einstein's famous equation?
    State Ohm's law.
    Write down the equation for photosynthesis.
    What is the electron configuration of iron?
    What's the SMILES string for benzene?
    What is the derivative of sin x?
    How do you calculate BMI?
    volume of a sphere formula
    I forgot the formula for compound interest.
    How do you spell necessary?
    How is Nietzsche spelled?
    spell onomatopoeia
    What's the correct spelling of the word for a place to stay, acommodation?
    What is the American spelling of colour?
    Is it spelled "recieve" or "receive"?
    Is it definately or definitely?
    Can you spell Kyrgyzstan for me?
    How do the British spell aluminum?
    How is Tchaikovsky written in Russian?
    How do you write Tokyo in kanji?
    spelling of rhythm
    Which is the right spelling, Columbia or Colombia, for the country?
    How is Saoirse pronounced?
    pronunciation of quinoa
    What's the IPA for Edinburgh?
    How do you say thank you in Hungarian?
    What is "butterfly" in Spanish?
    Translate good morning into Swahili.
    What's the French word for library?
    how to say cheers in japanese
    What is the plural of cactus?
    What's the past tense of swim?
    Give me a synonym for happy.
    What is the opposite of benevolent?
    What rhymes with orange?
    What is the website of the British Museum?
    What's the URL for the WHO?
    official site of fc porto
    Give me the homepage of MIT.
    What is NASA's Twitter handle?
    What's the web address of Le Monde?
    What is the street address of the White House?
    What's the phone number of the Vatican Museums?
    What is Taylor Swift's Instagram username?
    What file extension do Python scripts have?
    Why did the dinosaurs die out?
    Why do stars twinkle?
    Why is Friday the 13th unlucky?
    Why do Jews fast on Yom Kippur?
    Why is gold so valuable?
    Why don't spiders stick to their webs?
    Why does bread go stale?
    Why is Lake Hillier pink?
    Why did Edward VIII abdicate?
    Why are there two Koreas?
    Why was Rosa Parks arrested?
    why do my ears pop on planes
    why is it called a hamburger
    why did yugoslavia break up
    Why does Bolivia have two capitals?
    Why do wolves howl?
    Why is Ada Lovelace important?
    Why were the Nazca Lines drawn?
    Why is saffron expensive?
    What's the story behind the Trojan Horse?
    What is the significance of the Rosetta Stone?
    What was the rationale for Prohibition?
    What is the function of the spleen?
    What does a notary do?
    What is the role of the UN Secretary-General?
    What are the rules of curling?
    What's the idea behind universal basic income?
    What would happen if the Moon disappeared?
    What happens when you crack your knuckles?
    What does durian taste like?
    What was life like in Sparta?
    How do magnets attract?
    How are pearls formed?
    How is whisky distilled?
    How did the First World War start?
    How do chameleons change colour?
    How does a bill get vetoed?
    How do I apply for an Irish passport?
    How were the moai moved?
    How does anaesthesia put you to sleep?
    How is Easter's date worked out?
    How do octopuses camouflage themselves?
    How did Mansa Musa get so wealthy?
    How does a lock on a canal function?
    How should I store fresh basil?
    How can earthquakes be predicted?
    how does wifi work
    how is paper recycled
    how do you solve a rubik's cube
    how did the cold war end
    how volcanoes form
    steps to make sushi rice
    Tell me how batteries store energy.
    Do you know how cheese is aged?
    I'm curious how bats find their prey.
    Help me understand how tides work.
    My kid asked how clouds stay up.
    Explain like I'm five what gravity is.
    What does "ceteris paribus" mean?
    What does the surname Schumacher mean?
    What does Taj Mahal mean?
    What does bon appétit literally say?
    What does the word Islam mean?
    What does amber mean on a traffic light?
    What does LOL mean in texts?
    What does the ending of Inception mean?
    what does hygge mean
    what's the meaning of yolo
    Buenos Aires translates as what?
    What is the English translation of "Les Misérables"?
    What does the prefix hyper- indicate?
    What is AM short for in clock times?
    What does IKEA stand for?
    what does gdp stand for
    What do the initials in C. S. Lewis represent?
    Define a peninsula.
    Definition of a leap second, please.
    What is a coup d'état?
    What's an algorithm?
    What is jet lag?
    What are tectonic plates?
    what is a mortgage
    Describe the flag of Seychelles.
    What's Oxford University's motto?
    What slogan did De Beers coin?
    What is the US Marine Corps' motto?
    fc barcelona motto
    What is the Jesuits' motto in Latin?
    What saying is on US coins?
    What is the Hogwarts motto?
    What is Paris nicknamed?
    What was Lincoln's nickname?
    What's Juventus known as among supporters?
    What do Australians call McDonald's?
    nickname of the south african rugby team
    What is Dwayne Johnson's ring name?
    What was Florence Nightingale dubbed?
    What is Jaipur also known as?
    What is Eminem's legal name?
    What was Pope Francis's name before he was elected?
    What's Pelé's full name?
    What is Banksy's supposed real name?
    What was Oslo called before 1925?
    What was Nissan's earlier brand name?
    What was Freddie Mercury's name at birth?
    What is Barbie's full name?
    What's Bangkok's ceremonial name?
    What is the original title of Spirited Away?
    What is the formula of ozone?
    baking soda chemical formula
    What's the symbol for lead?
    What is Brazil's two-letter country code?
    How do you spell the capital of Burkina Faso?
    How do you spell Mississippi backwards?
    What is hello in Korean?
    Why do geese fly in a V?
    Why was the Eiffel Tower nearly demolished?
    How is silk produced?
    How does a sundial tell time?
    What does "mea culpa" mean?
    What does Addis Ababa mean?
    Define photosphere.
    What is the motto of Kenya?
    What's the slogan of Mastercard?
    What is Detroit's nickname?
    What was Garrincha's real name?
    What is Sting's birth name?
    What is the chemical symbol of tin?
    What's the formula for methane?
    ethanol molecular formula
    What is the airport code for Bogotá?
    What's Iceland's country domain?
    How is Reykjavik spelled in Icelandic?
    Spell the word for fear of spiders.
    Is it "seperate" or "separate"?
    What does OPEC stand for?
    Tell me the symbol for the Indian rupee.
    What was Mumbai's name before 1995?
    What is the formula for density?
    Do you know the nickname of Cameroon's national side?
