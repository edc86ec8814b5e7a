- type: boolean
  questions: |
    Does the Danube flow through Belgrade?
    Were the Beatles from Liverpool?
    Do koalas drink water?
    Will Halley's Comet return this century?
    Is Clint Eastwood still alive?
    did einstein have kids
    Had Lincoln been a senator before becoming president?
    Could Beethoven hear his ninth symphony?
    Would a bowling ball float in mercury?
    Should aspirin be taken with food?
    Is it true that Oslo was once called Christiania?
    Is there a railway in Iceland?
    Are there snakes in New Zealand?
    Was there a pope named Hilarius?
    Does Bolivia have a navy?
    Did Kurosawa direct Ran?
    Is Shakira married?
    does ikea come from sweden
    Has Meryl Streep won a Tony?
    Can you see Africa from Gibraltar?
    Do they drive on the left in Thailand?
    Was Frida Kahlo born in Coyoacán?
    Did Nokia ever make rubber boots?
    Are whales mammals?
    Is Swahili spoken in Rwanda?
    Does Lake Titicaca lie on a border?
    was tolkien in the first world war
    Is the Louvre open on Tuesdays?
    Did Senna drive for Williams?
    Has Mount Fuji erupted since 1700?
    Is Sriracha vegan?
    Does Venus have moons?
    Were dinosaurs warm-blooded?
    Is Instagram owned by Meta?
    Do Sikhs eat meat?
    Did the Vikings reach Newfoundland?
    Is Chinua Achebe the author of Arrow of God?
    Am I allowed to climb Uluru?
    Must a US president be born in the country?
    Is 91 a prime number?
    Did the man who wrote Dracula ever visit Romania?
    Is the city where Mozart was born in Germany?
    Does the river that runs through Baghdad reach the sea?
    Was the year 1900 a leap year?
    Is the population of Malta over half a million?
    Does Messi have more than 700 goals?
    Is the height of Ben Nevis 1,345 metres?
    Is Christmas on 7 January in Serbia?
    Is K the symbol for potassium?
    Do Chile and Peru share a border?
    Were Monet and Manet friends?
    Did Picasso and Matisse ever meet?
    Are Sweden and Finland both in NATO?
    Is Tom Hanks related to Lincoln?
    Has anyone swum the Atlantic?
    Did anybody survive the Hindenburg?
    Does any country have a purple flag?
    Is tuberculosis curable?
    is the dead sea actually a lake
    Does Toyota own Lexus?
    Did Queen play at Live Aid?
    Is Moana a Pixar film?
    Can a queen bee sting twice?
    Has Nigeria won Olympic gold in football?
    Is Kyoto on Honshu?
    Did Rome have a king before the republic?
    Does the Amazon have any bridges?
    Is Esperanto an official language anywhere?
    Was Sherlock Holmes a real person?
    Are bananas radioactive?
    Does Harvard have a medical school?
    Is Dubai a country?
    Do you need a visa for Vietnam?
    Is the Colosseum a World Heritage Site?
    Was Titanic built in Belfast?
    Does Adele write her own songs?
    Is basalt volcanic?
    Were the pyramids built by slaves?
    Is cricket an Olympic sport?
    Did Stalin speak Georgian?
    Has Radiohead split up?
    Does Saturn's moon Titan have an atmosphere?
    is bitcoin legal in el salvador
    can cats taste sweetness
    Does Emirates fly to Lisbon?
    Is Hamlet set in Denmark?
    Did Brazil use to have an emperor?
    Are the Azores Portuguese?
    Does mercury conduct electricity?
    Was Ataturk born in what is now Greece?
    Is Zendaya in Dune?
    Has the Sagrada Família been finished?
    Do all spiders spin webs?
    Did Nintendo start with playing cards?
    Is the euro used in Kosovo?
    Can the Great Wall be seen from orbit?
    Was Pelé ever sent off?
    Does Hungary have a coastline?
    Is Java named after the island?
    Are Komodo dragons venomous?
    did the ottomans take vienna
    Do you know if Lisbon has a metro?
    Do you know whether Haruki Murakami has won the Nobel?
    do you know if owls can move their eyes
    Do you happen to know if Tesla was Serbian?
    Would you know whether Ghana was a British colony?
    Does anyone know if Concorde still flies?
    Anybody know whether quinoa is a grain?
    Any idea if Bergen gets snow?
    any idea whether sting was a teacher
    Can you tell me if Mombasa is on an island?
    Could you tell me whether Verdi wrote Tosca?
    Can you confirm that Ottawa is in Ontario?
    Could you check if Nadal has won Wimbledon?
    Can you find out whether Laos has a railway to China?
    Tell me if Neptune has rings.
    Tell me whether Austen wrote Middlemarch.
    Please tell me if honey ever spoils.
    Let me know if Tallinn is on the Baltic.
    Check whether Orwell fought in Spain.
    check if uruguay has won a world cup
    Check that the Rhine passes through Basel.
    Please check whether Bhutan has an airport.
    Verify that Marconi was Italian.
    Verify whether Lego is Danish.
    Confirm that Kilimanjaro is in Tanzania.
    confirm if rihanna is from barbados
    Find out if Keanu Reeves is Canadian.
    Find out whether lemurs are monkeys.
    See if Mendel was a monk.
    Look up whether Slovenia uses the euro.
    Determine whether Io is volcanically active.
    Fact check: Napoleon was born in Corsica.
    fact-check that bats are blind
    I wonder if Chaplin ever won an Oscar.
    I'd like to know whether Tunisia is in the Arab League.
    I want to know if Kubrick directed Spartacus.
    I need to know whether ibuprofen is an NSAID.
    I'm not sure if Geneva is the Swiss capital.
    I can't remember whether Ringo sang Yellow Submarine.
    I forget if Alaska was bought from Russia.
    I'm curious whether octopuses dream.
    just wondering if bali is muslim
    Not sure whether Cervantes lost a hand.
    Trying to work out if Malta is in Schengen.
    My friend says Shakespeare never left England. Is that right?
    My teacher claims glass is a liquid, is she correct?
    I heard that Finland has no mountains. True?
    I read somewhere that Bowie had a glass eye, is that so?
    Someone told me carrots used to be purple, were they?
    We're arguing at dinner: did Edison invent the light bulb?
    Settle a bet, was Freddie Mercury born in Zanzibar?
    Quick question: is Tasmania a state?
    For my homework, does the Moon rotate?
    I'm flying to Quito next week, is it at high altitude?
    Sorry if this is silly, but do fish sleep?
    Am I right that Dalí was Catalan?
    Am I right in thinking Borneo is split between three countries?
    Is it correct that Peru has two official capitals?
    Is it the case that Jupiter has a solid core?
    Is it a fact that Churchill won a literature prize?
    Would it be right to say that Yiddish is Germanic?
    Is it possible to walk from Russia to Alaska?
    Is it a myth that goldfish have short memories?
    True or false: the Sahara is the largest desert.
    True or false, Chopin was French
    true or false lightning never strikes twice
    Yes or no: is Haiti on Hispaniola?
    yes or no, did hemingway live in cuba
    Madagascar is in Africa, true or false?
    Was Nero an emperor, yes or no?
    Vienna is on the Danube, isn't it?
    Dickens wrote Bleak House, didn't he?
    Spiders aren't insects, are they?
    Björk is Icelandic, right?
    Italy won in 2006, correct?
    The Nile flows north, doesn't it?
    Marilyn Monroe was married to Arthur Miller, wasn't she?
    Kangaroos can't walk backwards, can they?
    Norway isn't in the EU, is it?
    ABBA won Eurovision, no?
    They speak French in Gabon, don't they?
    Tarantino has never won best director, has he?
    Samsung is korean right
    Gold doesn't rust, does it?
    There's a volcano on Tenerife, isn't there?
    Bach had twenty children, yeah?
    The Incas had no writing, did they?
    Peanuts are legumes, aren't they?
    Mandela was on Robben Island, am I right?
    Darwin married his cousin, is that correct?
    Lagos used to be the capital, wasn't that so?
    Ronaldo played for Sporting, innit
    Mars has two moons, if I'm not mistaken?
    Leonardo was left-handed?
    Sweden has a king?
    So Pluto isn't a planet any more?
    Wait, Cleopatra lived after the pyramids were built?
    Audi belongs to Volkswagen?
    Mozart really wrote a symphony at eight?
    the vatican has its own army?
    Paul McCartney is still touring?
    Avocados are berries?
    Kafka worked in insurance?
    And Nepal was never colonised?
    Hitchcock never got an Oscar?
    Timbuktu is a real place?
    Coffee comes from Ethiopia originally?
    You can ski in Morocco?
    Natalie Portman went to Harvard?
    Zebras can be ridden?
    Surely Toronto is bigger than Montreal?
    Oxford is older than the Aztec Empire?
    Nirvana only made three studio albums?
    Liechtenstein borders Germany?
    Tolstoy was a count?
    Helium was found on the Sun first?
    willie nelson still alive
    turkey eu member?
    is rice gluten free
    obama born in hawaii true?
    tap water safe in tokyo?
    switzerland in nato?
    lilies toxic to cats?
    messi ever played for psg
    great barrier reef visible from space?
    shingles contagious?
    jk rowling scottish?
    ukraine landlocked y/n
    oats contain gluten?
    taj mahal open fridays?
    tupac dead or not
    iceland has army?
    einstein failed maths true or false
    cuba communist still?
    moon landing real?
    bamboo a grass?
    dune based on a book?
    visa needed for japan?
    Is Everest taller than K2?
    Is Russia bigger than Pluto?
    Was Napoleon shorter than Nelson?
    Are cheetahs faster than greyhounds?
    Is Mick Jagger older than Keith Richards?
    Did Avatar earn more than Titanic?
    is lead heavier than gold
    Is Baikal deeper than Tanganyika?
    Does tea have less caffeine than coffee?
    Is Venus hotter than Mercury?
    Was Haydn born earlier than Mozart?
    Is Madrid further west than London?
    Do women live longer than men?
    Is Tokyo more expensive than Seoul?
    Are there more sheep than people in Wales?
    Did Victoria reign longer than Louis XIV?
    Is a nautical mile longer than a mile?
    Does sound travel faster in water than in air?
    Is Texas as large as France?
    Is Denali higher than 6,000 metres?
    Does Monaco have fewer than 50,000 residents?
    Did the Hundred Years' War last more than a century?
    Did Picasso die after Hendrix?
    Is Greenland the largest island?
    Is Jupiter the biggest planet?
    Was Gagarin the first person in space?
    Do you know if the Shard is taller than the Eiffel Tower?
    Check whether Canada is larger than the US.
    Lyon is smaller than Marseille, right?
    mars smaller than earth?
    Tell me if Federer has more titles than Djokovic.
    Is the Atlantic saltier than the Pacific?
    Isn't Sydney the capital of Australia?
    Wasn't Hitler Austrian?
    Didn't Portugal rule Goa?
    Aren't pandas bears?
    Doesn't Ecuador use the dollar?
    Hasn't Spain won the Euros four times?
    Can't ostriches fly at all?
    Weren't the Brontës from Yorkshire?
    Don't camels store water in their humps?
    isnt mercury poisonous
    didnt prince play all the instruments
    Is Ireland not part of the UK?
    Did Lennon never return to England?
    Is it untrue that Vikings wore horned helmets?
    Has no woman walked on the Moon?
    Are there no rivers in Saudi Arabia?
    Was Columbus not Spanish?
    Does nobody live on Antarctica permanently?
    Won't the Sun become a black hole?
    Is it false that Sweden was neutral?
    Has England never won the Euros?
    Is Turkey in Europe or not?
    Did Shakespeare write Macbeth or not?
    Is Taiwan a UN member or isn't it?
    Tell me whether or not Sartre accepted the Nobel.
    I want to know whether or not eels are fish.
    Has Federer ever won in Rome or Monte Carlo?
    Does Bhutan have any trains or trams?
    Do you need a passport or ID to enter Andorra from Spain at all?
    Did Newton have a wife or any children?
    Is there any gold or silver in seawater?
    Has anyone from Chad or Niger ever won a Nobel Prize?
    Does Singapore have a population of five million or more?
    Was Mozart 35 or younger when he died?
    Did either Lennon or McCartney study music?
    Is either Austria or Switzerland in NATO?
    Can humans survive a week or so without food?
    Are there any lions or tigers living wild in Europe?
    Has it ever snowed or hailed in Dubai?
    Did Elvis ever tour Europe or Asia?
    Does Mars have water or ice of any kind?
    Is the tomato more or less a berry?
    Was anyone killed or injured in the Apollo 13 accident?
    Did Trick or Treat originate in Scotland?
    Is Truth or Consequences a real town?
    Does Hamlet say "to be or not to be"?
    Has a cat or a dog ever been to space?
    Will the Sun burn out sooner or later?
    Is Rio on or near the Tropic of Capricorn?
    Does Tom Cruise have any brothers or sisters?
    Is Doctor Who British?
    Did The Who play Woodstock?
    Is When Harry Met Sally set in New York?
    Was How Green Was My Valley filmed in Wales?
    Is Who Framed Roger Rabbit a Disney film?
    When Lincoln died, was the war over?
    In Japan, is tipping rude?
    In 1960, was Algeria independent?
    Before Brasília, was Rio the capital?
    As a child, did Einstein live in Munich?
    Apart from Earth, does any planet have oceans?
    Of all the Beatles, was George the youngest?
    If I'm in Detroit, is Canada to the south?
    According to the Bible, did Moses enter Canaan?
    The Godfather, did it win Best Picture?
    Marie Antoinette, was she Austrian?
    That tower in Pisa, is it still leaning?
    Kiwis, can they swim?
    By any chance is Gaudí buried in his cathedral?
    So did Amundsen beat Scott?
    ok but is a pony a baby horse
    hey is belize english speaking
    Does the actor who played Gandalf have a knighthood?
    Was the ship that carried Darwin a navy vessel?
    Did the company that makes Kit Kat start in Switzerland?
    Is the mountain on the Toblerone box in Italy?
    Has a player born in Liberia won the Ballon d'Or?
    Do we know who Jack the Ripper was?
    Is it known where Genghis Khan is buried?
    Does Wikipedia have a Cornish edition?
    Is Porto the birthplace of Henry the Navigator?
    Was Anne Hathaway Shakespeare's wife?
    Is Jaden the son of Will Smith?
    Did Miles Davis record for Columbia?
    Is Ajax based in Amsterdam?
    Was Amy Winehouse a member of a band?
    Does the Trans-Siberian end at Vladivostok?
    Is Urdu written in Arabic script?
    Were the 1968 Olympics held in Mexico?
    Did Toni Morrison teach at Princeton?
    Is the kakapo endangered?
    Does insulin come from the pancreas?
    Is Minecraft available on Switch?
    Was Breaking Bad filmed in Albuquerque?
    Are Aldi and Lidl the same company?
    Is Holland the same as the Netherlands?
    Is Myanmar also called Burma?
    Does aloha mean goodbye too?
    Is "necessary" spelled with one c?
    Can Muslims eat shellfish?
    Has Voyager 1 left the solar system?
    Is the Panama Canal at sea level?
    Did Sparta have two kings?
    Was Rasputin a priest?
    Are diamonds flammable?
    Do Norwegians understand Danish?
    Is Lake Chad shrinking?
    did bruce lee speak english
    has japan ever had an empress
    does the pope get a salary
    are the maldives sinking
    is kimchi spicy
    were mammoths around when the pyramids went up
    can you drink seawater
    Is Angkor Wat Hindu in origin?
    Did Rosalind Franklin get a Nobel?
    Is Sean Connery dead?
    Was Ethiopia occupied by Italy?
    Does Real Madrid have a basketball team?
    Did Apple buy Shazam?
    Is Wales a country?
    Was Stonehenge built by druids?
    Does the Mekong enter Cambodia?
    Has Beyoncé acted in films?
    Is Guernica in the Prado?
    Is the F-35 a stealth aircraft?
    Do bees die after stinging?
    Did Homer exist?
    Is chess a sport in Russia?
    Does Uranus spin on its side?
    Was Che Guevara a doctor?
    Is Ramadan the ninth month?
    Can vitamin A be toxic?
    Are there glaciers in Africa?
    Does Pakistan have nuclear weapons?
    Did Vivaldi have red hair?
    Is Batman a Marvel character?
    Was Alaska a state in 1950?
    Has Lewis Hamilton driven for McLaren?
    Is Cyprus divided?
    Did Marco Polo go to China?
    Is sushi always raw?
    Is Lesotho surrounded by South Africa?
    Tell me, did Vermeer ever leave Delft?
    Hamburg has more bridges than Venice, doesn't it?
    walrus a seal?
    Check whether Kigali is south of the equator.
    Wasn't Sibelius a violinist too?
