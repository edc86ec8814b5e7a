- dbpedia: dbo:Person
  wikidata: {Q5: human}
  questions: |
    Who invented the hovercraft?
    Who discovered the neutron?
    Who founded Patagonia?
    Who is married to Amal Alamuddin?
    Who was Frida Kahlo's husband?
    Who painted The Garden of Earthly Delights?
    Who wrote Things Fall Apart?
    Who composed The Planets?
    Who designed the Sagrada Família?
    Who played Gandalf in the films?
    Who voices Dory?
    Who shot William McKinley?
    Who runs Nvidia?
    Who succeeded Kofi Annan?
    Who raised Edgar Allan Poe?
    Who sculpted The Thinker?
    Who coined the word robot?
    Who proved Fermat's Last Theorem?
    Who led the Salt March?
    Who hosts Desert Island Discs?
    Who translated the Bible into German?
    Who illustrated Roald Dahl's books?
    Who choreographed West Side Story?
    Who narrated March of the Penguins?
    Who killed Marat in his bath?
    Who is on the fifty pound note?
    Who started Wikipedia?
    Who deciphered Linear B?
    Who captained the Endurance?
    Who commanded the Prussians at Waterloo?
    Who plays drums in Foo Fighters?
    Who produced Thriller?
    Who scored the winner in the 2010 World Cup final?
    Who won Best Actress for La La Land?
    Who holds the long jump world record?
    Who won the 1960 US presidential election?
    Who betrayed Julius Caesar?
    Who developed the polio vaccine?
    Who is the richest woman alive?
    Who was the first person to swim the Channel?
    Who are Beyoncé's parents?
    Who were the founders of Hewlett-Packard?
    Who is buried in the Taj Mahal?
    Who inspired the character of Sherlock Holmes?
    Who supervised Alan Turing's doctorate?
    Who patented the zip?
    Who chairs the Federal Reserve?
    Who edits British Vogue?
    Who conducted the premiere of The Rite of Spring?
    Who built the first practical helicopter?
    Who introduced the smallpox vaccine?
    Who conquered the Inca Empire?
    Who mapped the coast of New Zealand in 1770?
    Who drew the London Tube map?
    Who did Yoko Ono marry in 1969?
    Who did Ali beat in Kinshasa?
    Who is Tasmania named after?
    Who was Für Elise written for?
    Who does Liam Neeson portray in Michael Collins?
    Who replaced Steve Jobs at Apple?
    Who influenced Kafka the most?
    Who stars in Amélie?
    Who sings lead in Radiohead?
    Who signed the Declaration of Independence first?
    Who leads the Scottish National Party?
    Who heads the World Health Organization?
    Who programmed Tetris?
    Who is Greta Thunberg's mother?
    Who's the CEO of Ryanair?
    Who's Zendaya dating?
    Who died in the Paris tunnel crash of 1997?
    Who survived the sinking of both the Titanic and the Britannic?
    Who formulated the laws of planetary motion?
    who invented velcro
    who wrote the handmaid's tale
    who directed parasite
    who plays eleven in stranger things
    who is taylor swift's brother
    who made minecraft
    who found penicillin
    whos the boss of openai
    who was the first woman to fly the atlantic alone
    who started the red cross
    who came after stalin
    who is rihanna's partner
    who painted that melting clocks picture
    who killed trotsky
    who presents mastermind now
    who was ada lovelace's dad
    who figured out continental drift
    who is the guy on the kfc logo
    who was in the cast of fargo
    who thought of the periodic table
    who runs the bank of england
    who won masterchef in 2019
    who is the tallest man ever
    who created linux
    Whom did Pocahontas marry?
    To whom did Beethoven first dedicate the Eroica?
    By whom was Guernica painted?
    With whom did Watson work out the structure of DNA?
    After whom is the Fahrenheit scale named?
    For whom was Hampton Court built?
    From whom did Plato learn?
    Whom did Jack Ruby shoot?
    Whose diary was written in an Amsterdam annex?
    Whose face is on the ten dollar bill?
    Whose assassination set off the First World War?
    Whose autobiography is Long Walk to Freedom?
    Whose daughter is Liv Tyler?
    Whose tomb lies in Les Invalides?
    Whose theory explains natural selection?
    Whose life is the film A Beautiful Mind based on?
    Which woman won two Nobel Prizes in different sciences?
    Which man has walked across Niagara Falls on a tightrope?
    Which person has appeared on the most Time covers?
    Which explorer reached India by sea in 1498?
    Which inventor gave us the phonograph?
    Which Beatle was the youngest?
    Which of the Wright brothers flew first?
    Which Kardashian is the oldest?
    Which aviator vanished over the Pacific in 1937?
    Which nurse was called the Lady with the Lamp?
    Which pirate sailed the Queen Anne's Revenge?
    Which activist refused to give up her bus seat in Montgomery?
    Which magician escaped from a water torture cell?
    Which spy defected to Moscow in 1963?
    Which mountaineer first climbed all the eight-thousanders?
    Which suffragette died at the Epsom Derby?
    Which member of Monty Python died first?
    Which child of Marie Curie also won a Nobel?
    Which Kenyan won the Nobel Peace Prize?
    Which famous people were born in Salzburg?
    Which celebrities went to Harvard?
    Which YouTuber has the most subscribers?
    Which whistleblower leaked the Pentagon Papers?
    Which navigator completed Magellan's voyage?
    which of the marx brothers never spoke
    What was the name of Einstein's first wife?
    What are the names of Lionel Messi's sons?
    What's the name of the man who created Bitcoin's rival Ethereum?
    What was Mozart's sister called?
    What woman guided Lewis and Clark?
    What famous person died on the same day as Kennedy?
    What Norwegian crossed the Pacific on a raft?
    what is elon musk's mum called
    What teenager from Pakistan won the Peace Prize?
    Who is older, Madonna or Cher?
    Was it Bell or Meucci who first built a telephone?
    Did Newton or Leibniz publish calculus first?
    Edison or Tesla: who championed alternating current?
    Who's taller, Tom Cruise or Kevin Hart?
    who is richer bezos or arnault
    Which one lived longer, Picasso or Chaplin?
    Was Frankenstein written by Mary Shelley or Bram Stoker?
    Amundsen versus Scott, who got there first?
    Is Oprah Winfrey or Ellen DeGeneres older?
    Did Spielberg or Lucas direct Jaws?
    Which of the two died younger, Keats or Schubert?
    Between Gandhi and Nehru, who was born earlier?
    was it jobs or wozniak that built the apple I
    Is the Mona Lisa by Leonardo or Raphael?
    Lennon or McCartney, which one wrote Yesterday?
    Out of Curie, Meitner and Franklin, who was born in Vienna?
    Does Noel or Liam sing Wonderwall?
    Can you tell me who invented the ballpoint pen?
    Do you know who wrote Pedro Páramo?
    Could you remind me who directed Rashomon?
    Would you happen to know who founded Lego?
    I'd like to know who designed the Eiffel Tower.
    Please tell me who Grace Kelly married.
    Any idea who discovered Pluto?
    Does anyone know who played the first Doctor Who?
    I wonder who came up with the Dewey decimal system.
    Do you remember who hosted the Oscars in 2014?
    can u tell me who started nike
    May I ask who the current UN Secretary-General is?
    Could you look up the founder of the Scouts for me?
    Is there any record of who first climbed the Matterhorn?
    Can you name the inventor of dynamite?
    Do you know the name of Churchill's wife?
    Name the discoverer of X-rays.
    Name the first woman to climb Everest.
    Tell me the founder of Alibaba.
    Give me the children of Charlie Chaplin.
    List the members of ABBA.
    List everyone who has won an EGOT.
    Show me people born in Tbilisi.
    Find the creator of Sudoku.
    Identify the man who broke the sound barrier.
    Give me all the spouses of Elizabeth Taylor.
    Name two people who have refused a Nobel Prize.
    list notable alumni of the sorbonne
    Show the cast of Casablanca.
    Tell me who Cleopatra's lovers were.
    Get me the siblings of Michael Jackson.
    Look up the people buried at Highgate Cemetery.
    I can't remember the guy who invented the Rubik's cube.
    I forgot who wrote The Name of the Rose.
    trying to find the woman who created Barbie
    I'm looking for the person behind the Dyson vacuum.
    I need the name of Napoleon's second wife.
    It's bugging me who played Mrs Doubtfire.
    My son wants to know who invented basketball.
    We were arguing about who discovered oxygen.
    I keep forgetting the name of the lady who lived with chimpanzees.
    that bloke who jumped from the stratosphere for red bull
    the man who sold the eiffel tower twice
    Need to know the founder of Médecins Sans Frontières for my homework.
    inventor of the microwave oven
    spotify founder
    ceo of toyota
    obama daughters
    first person to sail solo around the world
    discoverer of insulin
    tolkien's son
    queen band members
    oldest person ever
    nobel peace prize winner 1991
    creator of python language
    voice of homer simpson
    freddie mercury parents
    richest man in africa
    inception director
    head of the imf
    kurt cobain wife
    The printing press was invented by whom?
    Radium was discovered by who?
    The Suez Canal was the brainchild of which Frenchman?
    Braille was devised by which blind teenager?
    Microsoft was founded by Bill Gates and who else?
    Jackie Kennedy later married whom?
    The Little Prince was written by ___.
    Rhodesia took its name from which man?
    Bonnie Parker's partner in crime was who?
    The saxophone is named for whom?
    This Venetian spent seventeen years at the court of Kublai Khan.
    She led hundreds to freedom on the Underground Railroad.
    He nailed 95 theses to a church door in Wittenberg.
    Born in Skopje, this woman devoted her life to the poor of Calcutta.
    This Sherpa stood on the summit with Hillary.
    Known as the Maid of Orléans, she was burned in 1431. Who was she?
    He cut off part of his own ear in Arles. Name him.
    This Moroccan traveller covered 70,000 miles in the 14th century.
    I just watched Oppenheimer. Who played his wife?
    We're visiting Barcelona next week, who designed Park Güell?
    Quick question: who invented the sandwich?
    For a pub quiz, who was the first Briton to run a four-minute mile?
    My daughter is doing a project on flight. Who made the first hot air balloon?
    Just finished the audiobook of Dune, who narrates it?
    Settle a bet for us: who came up with the light bulb?
    ok so who actually founded tesla
    Who was born in Warsaw, worked in Paris and died of radiation exposure?
    Who both directed and starred in a film that won Best Picture in the 1990s?
    Which person studied at Cambridge, served in the war and later founded a computer company?
    Who was married to a US president and was also the mother of one?
    Who is the only person to have won both an Oscar and an Olympic gold medal?
    Who founded a car company in Bologna after quarrelling with Ferrari?
    Who is the father of the woman who wrote Frankenstein?
    Who was the teacher of the man who composed Wozzeck?
    Who is the spouse of the director of Lady Bird?
    Who founded the company that makes the Walkman?
    Who started the band Nine Inch Nails?
    Who established the city of Singapore as a trading post?
    Who is the university in Stanford named for?
    Who is the airport in Liverpool named after?
    Who is the president of the football club Real Madrid?
    Who set up the political party En Marche?
    Who discovered the planet Uranus?
    Who first described the disease now called Parkinson's?
    Who created the language Esperanto?
    Who founded the religion of Sikhism?
    Who designed the flag of Canada?
    Who explored the Congo River for Leopold II?
    Who invented the board game Scrabble?
    Who composed the national anthem of India?
    Who commissioned the Sistine Chapel ceiling?
    Who adapted The Godfather for the screen?
    Who shot the film Blade Runner 2049 as cinematographer?
    Who edited Raging Bull?
    Who dressed Audrey Hepburn in Breakfast at Tiffany's?
    Who lit the Olympic cauldron in Atlanta?
    Who gave the I Have a Dream speech?
    Who performed the first heart transplant?
    Who piloted the Enola Gay?
    Who landed a plane on the Hudson?
    Who stole the Mona Lisa in 1911?
    Who overthrew Batista?
    Who unified Italy?
    Who liberated Venezuela from Spain?
    Who negotiated the Louisiana Purchase?
    Who defended Mandela at the Rivonia Trial?
    Who broke the Enigma code?
    Who sequenced insulin?
    Who proposed the Big Bang?
    Who measured the Earth's circumference using shadows?
    Who inherited L'Oréal's fortune?
    Who lived at Monticello?
    Who is known as the father of medicine?
    Who was nicknamed the Iron Lady?
    Who is considered the first computer programmer?
    Who was the Red Baron?
    Who is the real person behind Borat?
    Who was the last survivor of the Titanic?
    Who is the youngest Nobel laureate?
    Who has won the most Oscars?
    Who was Time's Person of the Year in 2019?
    Who received the first Fields Medal?
    Who got the Pritzker in 2004?
    Who were Socrates' students?
    Who were Queen Victoria's grandchildren?
    Who is Nicolas Cage's famous uncle?
    Who is Dolly Parton's goddaughter?
    Who is Ashley Olsen's twin?
    Who was Lincoln's running mate in 1864?
    Who ran against Macron in 2022?
    Who interviewed Nixon in 1977?
    Who mentored Carl Jung?
    Who divorced Brad Pitt in 2005?
    Who appears alongside Paul Newman in The Sting?
    Who are the judges on Strictly?
    Who was Heisenberg's doctoral advisor?
    Who is in charge of the European Central Bank?
    Who dubbed Shrek in Spanish?
    Who might have been Jack the Ripper?
    Who else was in the car with JFK?
    Who originally had the idea for the Nobel Prizes?
    Who exactly was the first European to see Victoria Falls?
    Which humans have been to the bottom of the Mariana Trench?
    Which individuals signed the Treaty of Versailles for Britain?
    Which relative of Darwin pioneered fingerprinting?
    Which friend of Marx paid his bills?
    Which First Lady wrote Becoming?
    Which dictator ruled Uganda in the 1970s?
    Which revolutionary was executed in Bolivia in 1967?
    Which contestant won the first series of Big Brother?
- dbpedia: dbo:Politician
  wikidata: {Q5: human}
  questions: |
    Which politician founded the NHS?
    Which statesman was called the Iron Chancellor?
    What Labour politician resigned over the Iraq war in 2003?
    Name a Green politician from Germany.
    which democrat lost to reagan in 1984
    Which Tory leader followed William Hague?
    politicians born in Chicago
    Which lawmaker sponsored the Affordable Care Act?
    List Indian politicians who studied at Oxford.
    Which presidential candidate won the popular vote but lost in 2000?
    Which minister introduced the UK's first old age pension?
    I forget which politician said "Ich bin ein Berliner".
    What Burmese opposition leader spent years under house arrest?
    Which Scottish first minister resigned in 2023?
    Name the statesman who founded modern Singapore.
    Which foreign secretary wrote the 1917 declaration on Palestine?
    socialist politicians from portugal
    Can you tell me which politician chaired the Brexit Party?
    The Marshall Plan is named for which statesman?
- dbpedia: dbo:President
  wikidata: {Q5: human}
  questions: |
    Who is the president of Ghana?
    Which US president served the shortest term?
    first president of indonesia
    Name the French president who opened the Louvre pyramid.
    Which presidents are carved on Mount Rushmore?
    Who was president of Chile before Pinochet?
    which american president resigned
    The New Deal was launched by which president?
    Can you tell me which Brazilian president built Brasília?
    List the presidents of South Korea.
    Which president came first, Polk or Pierce?
    Which president bought Louisiana?
    Who was president of Egypt during the Suez Crisis?
    Which Uruguayan president drove an old Beetle?
    president who was a peanut farmer
    I need the first president of Kenya.
    Which president signed the Civil Rights Act of 1964?
- dbpedia: dbo:PrimeMinister
  wikidata: {Q5: human}
  questions: |
    Who is the prime minister of New Zealand?
    Which British PM took the country into the EEC?
    Name Canada's longest-serving prime minister.
    Which Australian prime minister vanished while swimming?
    who was pm during the falklands war
    Which Swedish premier was shot in 1986?
    List Japan's prime ministers since 2000.
    Who was Taoiseach when the Good Friday Agreement was signed?
- dbpedia: dbo:Chancellor
  wikidata: {Q5: human}
  questions: |
    Who was chancellor of Germany at reunification?
    Which chancellor knelt in Warsaw?
    current austrian chancellor
    Name the first chancellor of West Germany.
    Merkel was succeeded by which chancellor?
- dbpedia: dbo:VicePresident
  wikidata: {Q5: human}
  questions: |
    Who was Obama's vice president?
    Which vice president shot Alexander Hamilton?
    vp under jimmy carter
    Name the vice presidents of Franklin Roosevelt.
    Who is vice president of Argentina?
- dbpedia: dbo:Senator
  wikidata: {Q5: human}
  questions: |
    Which senator led the anti-communist hearings of the 1950s?
    longest serving us senator
    Name the senator who flew on the Space Shuttle at 77.
    Who represents Arizona in the Senate?
- dbpedia: dbo:Congressman
  wikidata: {Q5: human}
  questions: |
    Which congressman represents downtown Atlanta?
    youngest congresswoman ever elected
    Name the congressman killed at Jonestown.
    Who sits for Alaska in the House of Representatives?
    Which US representative chaired the January 6 committee?
- dbpedia: dbo:MemberOfParliament
  wikidata: {Q5: human}
  questions: |
    Who is the MP for Islington North?
    Which MP was the first woman to take her seat?
    mp for brighton pavilion
    Name the member of parliament who campaigned against the slave trade.
    Which MPs have represented Finchley?
- dbpedia: dbo:Mayor
  wikidata: {Q5: human}
  questions: |
    Who is the mayor of Paris?
    Which mayor led New York on 9/11?
    mayor of istanbul
    Tell me who was London's first elected mayor.
    Which Toronto mayor was caught in a drug scandal?
- dbpedia: dbo:Governor
  wikidata: {Q5: human}
  questions: |
    Who is the governor of Texas?
    Which California governor was a bodybuilder?
    governor of lagos state
    Name the first governor of New South Wales.
- dbpedia: dbo:Ambassador
  wikidata: {Q5: human}
  questions: |
    Who is the US ambassador to Japan?
    Which ambassador was killed in Benghazi?
    french ambassador to the uk
    Name the Soviet ambassador in Washington during the missile crisis.
    Which former child star became ambassador to Ghana?
- dbpedia: dbo:Royalty
  wikidata: {Q5: human}
  questions: |
    Which king had six wives?
    Who is the queen of Denmark?
    Which princess married Mark Phillips?
    Who is heir to the Swedish throne?
    Which French queen was guillotined?
    Name the prince who founded Portugal's school of navigation.
    Which empress was known as Sisi?
    which king was found under a car park
    Who is the crown prince of Saudi Arabia?
    Which royal abdicated to marry Wallis Simpson?
    I can't recall the king who built Neuschwanstein.
    Which queen ruled for 63 years until 1901?
    What Spanish king sent the Armada?
    Which prince married Meghan Markle?
    king of thailand
    Name Hawaii's last queen.
    Which Prussian king played the flute?
    Versailles was built for which king?
    Which Swedish queen abdicated and moved to Rome?
- dbpedia: dbo:Monarch
  wikidata: {Q5: human}
  questions: |
    Which monarch reigned longest in Europe?
    Which pharaoh built the Great Pyramid?
    Which sultan captured Constantinople?
    Which Mughal ruler built the Red Fort?
    aztec ruler when cortes arrived
    Who was on the English throne during the Armada?
    Name the sovereign who sealed Magna Carta.
    Mali's richest ruler was which mansa?
    Which shah was overthrown in 1979?
    Which emperor was buried with a terracotta army?
    What Ethiopian ruler do Rastafarians revere?
    Which Babylonian king wrote a law code?
    last inca emperor
    Which Mauryan ruler turned to Buddhism?
- dbpedia: dbo:RomanEmperor
  wikidata: {Q5: human}
  questions: |
    Which Roman emperor built a wall across Britain?
    first christian roman emperor
    Name the Roman emperor who wrote Meditations.
    Which Caesar supposedly wanted his horse made consul?
- dbpedia: dbo:Noble
  wikidata: {Q5: human}
  questions: |
    Which duke defeated Monmouth's rebels?
    Which earl financed the search for Tutankhamun?
    Name the countess accused of bathing in blood.
    current duke of westminster
    Which French marquis fought beside Washington?
- dbpedia: dbo:Pope
  wikidata: {Q5: human}
  questions: |
    Which pope called the First Crusade?
    Who was pope during the Second World War?
    first polish pope
    Which pontiff resigned in 2013?
    Name the pope who reformed the calendar.
    Who came after John XXIII in the papacy?
- dbpedia: dbo:Saint
  wikidata: {Q5: human}
  questions: |
    Who is the patron saint of travellers?
    Which saint drove the snakes out of Ireland?
    patron saint of lost causes
    Name the saint who preached to birds.
    Which saint's feast falls on 6 December?
    Which apostle is said to be buried at Compostela?
- dbpedia: dbo:Cleric
  wikidata: {Q5: human}
  questions: |
    Which clergyman led the Montgomery bus boycott?
    Which ayatollah returned to Iran in 1979?
    Name the rabbi who founded Hasidism.
    Which priest volunteered to die at Auschwitz?
    which monk bred pea plants
- dbpedia: dbo:ChristianBishop
  wikidata: {Q5: human}
  questions: |
    Which archbishop was murdered in Canterbury Cathedral?
    Who is the Archbishop of York?
    Name the Salvadoran archbishop shot at the altar.
    bishop of hippo who wrote confessions
    Which bishop chaired South Africa's truth commission?
- dbpedia: dbo:Cardinal
  wikidata: {Q5: human}
  questions: |
    Which cardinal was Louis XIII's chief minister?
    Name the cardinal who fell out with Henry VIII.
    cardinals from nigeria
    Which cardinal announced the election of Pope Francis?
    Who is dean of the College of Cardinals?
- dbpedia: dbo:MilitaryPerson
  wikidata: {Q5: human}
  questions: |
    Which admiral died at Trafalgar?
    What commander was called the Desert Fox?
    Name the Soviet marshal who took Berlin.
    most decorated american soldier of ww2
    Which officer led the Charge of the Light Brigade?
    Which Confederate general surrendered at Appomattox?
    which fighter ace had the most kills
    Pearl Harbor was planned by which admiral?
    Do you know which field marshal won at El Alamein?
    Which general promised to return to the Philippines?
    What Korean admiral used turtle ships?
    vietnamese general at dien bien phu
    Which soldier kept fighting in the jungle until 1974?
- dbpedia: dbo:Writer
  wikidata: {Q5: human}
  questions: |
    Which author created Miss Marple?
    Which novelist wrote Midnight's Children?
    What Colombian writer invented Macondo?
    Name the Japanese author of Norwegian Wood.
    best selling crime novelist
    Which Brontë sister wrote Wuthering Heights?
    which writer used the pen name george orwell
    List Nigerian authors who won the Booker.
    I'm trying to think of the children's author behind the Moomins.
    Which essayist lived at Walden Pond?
    Which novelist is older, Atwood or Munro?
    Dracula came from the pen of which Irish author?
    Recommend some Icelandic novelists.
    Which author wrote Beloved?
    What Russian novelist was sent to Siberia?
    Which Egyptian writer won the Nobel?
    author behind the discworld books
    Name the Danish storyteller of The Ugly Duckling.
    Do you know which novelist created Maigret?
    Which writer from the city of Prague turned a man into an insect?
    Pippi Longstocking was dreamed up by which author?
- dbpedia: dbo:Poet
  wikidata: {Q5: human}
  questions: |
    Which poet wrote The Waste Land?
    Who is the Poet Laureate?
    Name the Chilean poet of Twenty Love Poems.
    persian poet who wrote the masnavi
    Which bard is celebrated with haggis every January?
    Which haiku master wrote about a frog and a pond?
- dbpedia: dbo:PlayWright
  wikidata: {Q5: human}
  questions: |
    Which playwright wrote A Doll's House?
    Name the dramatist behind Waiting for Godot.
    playwright married to marilyn monroe
    Which Greek tragedian wrote Antigone?
    What Czech playwright became president?
- dbpedia: dbo:ScreenWriter
  wikidata: {Q5: human}
  questions: |
    Which screenwriter wrote The Social Network?
    Name the scriptwriter of Chinatown.
    blacklisted screenwriter roman holiday
    Which screenwriter has the most Oscars?
    Which screenwriter created Fleabag?
- dbpedia: dbo:Historian
  wikidata: {Q5: human}
  questions: |
    Which historian wrote The Decline and Fall of the Roman Empire?
    Name the Greek historian of the Peloponnesian War.
    historian who wrote sapiens
    Which chronicler recorded the history of the Han court?
    What British historian presented SPQR?
- dbpedia: dbo:MusicComposer
  wikidata: {Q5: human}
  questions: |
    Which composer went deaf?
    Which Finnish composer wrote Finlandia?
    film composer for sergio leone westerns
    Which composer wrote more symphonies, Haydn or Mozart?
    Boléro is by which French composer?
    Which composer wrote The Nutcracker?
    What Czech composer wrote the New World Symphony?
    composer of carmen
    I can't recall the Estonian composer of Spiegel im Spiegel.
    Which composer's piece is four and a half minutes of silence?
- dbpedia: dbo:SongWriter
  wikidata: {Q5: human}
  questions: |
    Which songwriter penned Hallelujah?
    Name the lyricist who worked with Richard Rodgers on Oklahoma!
    swedish songwriter behind britney's hits
    Which songwriter wrote White Christmas?
    What lyricist partners Elton John?
- dbpedia: dbo:MusicalArtist
  wikidata: {Q5: human}
  questions: |
    Which musician played every instrument on Tubular Bells?
    Which rapper released To Pimp a Butterfly?
    What jazz trumpeter recorded Kind of Blue?
    Which DJ made Levels?
    Name the sitar player who taught George Harrison.
    Who sang Rolling in the Deep?
    Who recorded the album Purple Rain?
    who sings blinding lights
    Which drummer lost an arm and kept playing?
    best selling solo artist ever
    Which reggae star died in Miami in 1981?
    Which pianist recorded the Goldberg Variations twice?
    I can't think of the cellist who founded the Silkroad Ensemble.
    Who raps on Lose Yourself?
    Which musician created Afrobeat?
    What rapper founded Roc-A-Fella?
    Which saxophonist made A Love Supreme?
    Who sang Purple Haze?
    who sings bad guy
    Who released the album Lemonade?
    Name the bluesman who sold his soul at the crossroads.
    Which recording artist was Ziggy Stardust?
    Is Umbrella by Rihanna or Beyoncé?
    puerto rican rapper most streamed
- dbpedia: dbo:Singer
  wikidata: {Q5: human}
  questions: |
    Which singer is called the Queen of Soul?
    Which tenor sang Nessun dorma at Italia 90?
    Name the Cape Verdean singer who performed barefoot.
    icelandic singer with the swan dress
    Which vocalist fronted Blondie?
    Jolene was a hit for which country singer?
    Which soprano was involved with Onassis?
    What pop star released 1989?
    Which singer was born Farrokh Bulsara?
    What Egyptian diva was the Star of the East?
    Which crooner did it his way?
    colombian singer hips don't lie
    Name the French chanteuse called the little sparrow.
    Do you know which singer did the Titanic theme?
- dbpedia: dbo:Guitarist
  wikidata: {Q5: human}
  questions: |
    Which guitarist set his instrument on fire at Monterey?
    Who plays lead guitar in Queen?
    guitarist with the top hat
    Name a famous flamenco guitarist.
    Which guitar player is nicknamed Slowhand?
- dbpedia: dbo:Actor
  wikidata: {Q5: human}
  questions: |
    Which actor played Forrest Gump?
    Which actress has the most Oscar nominations?
    What Bollywood star is known as King Khan?
    Name the actors who have played James Bond.
    actress in the queen's gambit
    Which film star died in a Porsche in 1955?
    which actor turned down the role of neo
    I can't place the actress from Fargo.
    Wolverine was played by which Australian actor?
    Which actor is older, De Niro or Pacino?
    List actresses born in Sweden.
    Which leading man starred in Seven Samurai?
    Which actress played Ripley?
    What actor was the Joker in 2019?
    Which Hong Kong star does his own stunts?
    actor who played mr darcy in 1995
    Name the actress who became Princess of Monaco.
    Could you tell me which actor voiced the Genie?
    Which Mexican actress starred in the film Frida?
    Which actors have won three Oscars?
- dbpedia: dbo:VoiceActor
  wikidata: {Q5: human}
  questions: |
    Which voice actor did Bugs Bunny?
    voice actress for bart simpson
    Name the voice artist behind Mario.
    Which seiyuu voices Goku?
    What voice actor plays SpongeBob?
- dbpedia: dbo:MovieDirector
  wikidata: {Q5: human}
  questions: |
    Which director made Vertigo?
    Which filmmaker is behind Pan's Labyrinth?
    Name the Iranian film director of A Separation.
    Which auteur shot In the Mood for Love?
    The Seventh Seal is by which Swedish director?
- dbpedia: dbo:Painter
  wikidata: {Q5: human}
  questions: |
    Which painter is famous for water lilies?
    What Dutch master painted The Night Watch?
    Name the Norwegian painter of The Scream.
    painter who moved to tahiti
    Which Impressionist kept painting ballerinas?
    Which muralist decorated Mexico's National Palace?
    List Flemish painters of the 15th century.
    The Kiss is by which Austrian painter?
    Which painter did The Birth of Venus?
    What surrealist painted men in bowler hats?
    Which Spanish court painter made Las Meninas?
    painter of american gothic
    Is Impression, Sunrise by the painter Monet or Manet?
    I forget the painter who dripped paint on the floor.
- dbpedia: dbo:Artist
  wikidata: {Q5: human}
  questions: |
    Which artist shredded his own work at auction?
    Which Japanese artist is obsessed with polka dots?
    artist who wrapped the reichstag
    Name the pop artist of the soup cans.
    What artist put a shark in formaldehyde?
    Which printmaker made The Great Wave?
- dbpedia: dbo:Sculptor
  wikidata: {Q5: human}
  questions: |
    Which sculptor made the Angel of the North?
    Name the sculptor of the Statue of Liberty.
    sculptor of giant spiders
    Which sculptor carved the Ecstasy of Saint Teresa?
    What Swiss sculptor made thin walking figures?
- dbpedia: dbo:Photographer
  wikidata: {Q5: human}
  questions: |
    Which photographer is known for Yosemite in black and white?
    Name the photographer who shot Migrant Mother.
    war photographer at omaha beach
    Which photographer co-founded Magnum?
    What nanny was discovered to be a street photographer?
- dbpedia: dbo:Comedian
  wikidata: {Q5: human}
  questions: |
    Which comedian created Mr Bean?
    Name the stand-up behind Nanette.
    south african comedian who hosted the daily show
    Which comic wore a fez and died on stage?
    What comedian had a sitcom about nothing?
- dbpedia: dbo:ComicsCreator
  wikidata: {Q5: human}
  questions: |
    Which mangaka created One Piece?
    Name the comic book artist who co-created Captain America.
    belgian cartoonist tintin
    Which comics writer scripted Watchmen?
- dbpedia: dbo:FashionDesigner
  wikidata: {Q5: human}
  questions: |
    Which designer popularised the little black dress?
    Name the couturier behind the New Look.
    fashion designer shot in miami
    Which fashion designer made Kate Middleton's wedding dress?
    What designer is known for red-soled shoes?
- dbpedia: dbo:Dancer
  wikidata: {Q5: human}
  questions: |
    Which ballet dancer defected in Paris in 1961?
    Name the ballerina a meringue dessert is named after.
    dancer in the banana skirt
    Which dancer partnered Fred Astaire most often?
    What Irish dancer led Riverdance?
- dbpedia: dbo:Architect
  wikidata: {Q5: human}
  questions: |
    iraqi born woman architect
    Which architect rebuilt St Paul's?
    Brasília's cathedral is by which architect?
    What architect did the Guggenheim in Bilbao?
- dbpedia: dbo:Scientist
  wikidata: {Q5: human}
  questions: |
    Which scientist discovered radioactivity?
    Which physicist had a famous cat paradox?
    What chemist invented pasteurisation?
    Name the astronomer who showed the universe is expanding.
    indian mathematician who worked with hardy
    Which scientists shared the Nobel for CRISPR?
    Which geologist proposed deep time?
    which computer scientist invented the compiler
    Pulsars were first spotted by which astrophysicist?
    I'm after the physicist who ran Los Alamos.
    Which researcher won a Nobel for artemisinin?
    Which physicist was born first, Bohr or Dirac?
    Which astronomer put the Sun at the centre?
    What mathematician died in a duel at twenty?
    Which chemist took Photo 51?
    Name the physicist who built the first reactor.
    scientist who discovered the electron
    Which palaeontologist found ichthyosaurs at Lyme Regis?
    Can you tell me which virologist made the oral polio vaccine?
    The unit of force honours which scientist?
- dbpedia: dbo:Biologist
  wikidata: {Q5: human}
  questions: |
    Which biologist wrote Silent Spring?
    Name the naturalist who co-discovered natural selection.
    swedish botanist who named species
    Which zoologist studied imprinting in geese?
    What geneticist found jumping genes?
- dbpedia: dbo:Philosopher
  wikidata: {Q5: human}
  questions: |
    Which philosopher drank hemlock?
    Which thinker declared that God is dead?
    Name the philosopher who lived in a barrel.
    philosopher behind the categorical imperative
    Which existentialist wrote The Second Sex?
    The Analects record the sayings of which sage?
    Which philosopher wrote Leviathan?
    What Danish thinker is called the first existentialist?
    philosopher with the veil of ignorance
    Tell me the Stoic who tutored Nero.
    Which philosopher of Königsberg never left town?
- dbpedia: dbo:Economist
  wikidata: {Q5: human}
  questions: |
    Name the economist behind the General Theory.
    first woman economist to win the nobel
    Which economist founded Grameen Bank?
    What Chicago economist championed monetarism?
- dbpedia: dbo:Psychologist
  wikidata: {Q5: human}
  questions: |
    Which psychologist drew up a hierarchy of needs?
    Name the psychologist behind the Stanford prison experiment.
    psychologist who wrote thinking fast and slow
    Which behaviourist put pigeons in boxes?
    What Swiss psychologist studied child development?
- dbpedia: dbo:Engineer
  wikidata: {Q5: human}
  questions: |
    Which engineer built the Great Western Railway?
    Name the engineer who invented the jet engine.
    engineer behind the saturn v
    Which civil engineer designed London's sewers?
    What engineer finished the Brooklyn Bridge?
- dbpedia: dbo:Journalist
  wikidata: {Q5: human}
  questions: |
    Which journalists broke Watergate?
    Name the reporter who went round the world in 72 days.
    journalist killed in the saudi consulate
    Which war correspondent wore an eye patch?
    What news anchor announced Kennedy's death on CBS?
- dbpedia: dbo:Judge
  wikidata: {Q5: human}
  questions: |
    Who is the Chief Justice of the United States?
    Name the anti-mafia judge killed at Capaci.
    justice who replaced scalia
    Which justice wrote the Roe v. Wade opinion?
- dbpedia: dbo:Lawyer
  wikidata: {Q5: human}
  questions: |
    Which lawyer defended O. J. Simpson?
    Name the attorney in the Scopes trial.
    barrister married to george clooney
    Which prosecutor tried Charles Manson?
    What lawyer argued Brown v. Board of Education?
- dbpedia: dbo:Chef
  wikidata: {Q5: human}
  questions: |
    Which chef runs The Fat Duck?
    Name the cook who brought French cuisine to American TV.
    chef with the most michelin stars
    Which celebrity chef campaigned on school dinners?
    Who is head chef at Noma?
- dbpedia: dbo:Astronaut
  wikidata: {Q5: human}
  questions: |
    Which astronaut stayed in orbit during Apollo 11?
    Which cosmonaut did the first spacewalk?
    canadian astronaut who sang space oddity
    Who was the last man on the Moon?
    Name the crew of Apollo 13.
- dbpedia: dbo:BusinessPerson
  wikidata: {Q5: human}
  questions: |
    Which entrepreneur started Virgin?
    Which tycoon founded Standard Oil?
    Name the billionaire behind Zara.
    Which investor is the Oracle of Omaha?
- dbpedia: dbo:Model
  wikidata: {Q5: human}
  questions: |
    Which supermodel was discovered at JFK airport?
    Name the sixties model known for her thin frame.
    brazilian model who married tom brady
    Which model hosted Project Runway?
    What Somali model married David Bowie?
- dbpedia: dbo:BeautyQueen
  wikidata: {Q5: human}
  questions: |
    Which beauty queen was wrongly crowned in 2015?
    miss universe 2018 winner
    Name the first Black Miss America.
    Who is the reigning Miss France?
- dbpedia: dbo:TelevisionHost
  wikidata: {Q5: human}
  questions: |
    Which TV host fronted Jeopardy! for 36 years?
    Name the talk show host who did Carpool Karaoke.
    tv presenter who left top gear in 2015
    Which late-night host followed Johnny Carson?
    What game show host said "Come on down"?
- dbpedia: dbo:RadioHost
  wikidata: {Q5: human}
  questions: |
    Which radio DJ championed punk on Radio 1?
    Name the radio host of This American Life.
    shock jock who moved to sirius
    Which radio presenter hosts In Our Time?
    What radio personality counted down American Top 40?
- dbpedia: dbo:Criminal
  wikidata: {Q5: human}
  questions: |
    Which gangster was jailed for tax evasion in 1931?
    Which drug lord ran the Medellín cartel?
    Name the Australian outlaw in homemade armour.
    fraudster behind the biggest ponzi scheme
    Which train robber fled to Brazil?
- dbpedia: dbo:SerialKiller
  wikidata: {Q5: human}
  questions: |
    Which serial killer dressed as a clown?
    Name the British doctor who murdered hundreds of patients.
    serial killer known as the night stalker
    Which serial killer inspired Monster with Charlize Theron?
    Who was the Yorkshire Ripper?
- dbpedia: dbo:Archeologist
  wikidata: {Q5: human}
  questions: |
    Which archaeologist dug up Troy?
    Name the archaeologist who excavated Knossos.
    archaeologist married to agatha christie
    Which archaeologist uncovered Sutton Hoo?
    What archaeologist worked at Olduvai Gorge?
- dbpedia: dbo:Linguist
  wikidata: {Q5: human}
  questions: |
    Which linguist proposed universal grammar?
    Name the Swiss linguist who founded structuralism.
    linguist who invented klingon
    Which grammarian codified Sanskrit?
    What philologist compiled the first Oxford English Dictionary?
- dbpedia: dbo:VicePrimeMinister
  wikidata: {Q5: human}
  questions: |
    Who was Tony Blair's deputy prime minister?
    deputy pm of canada
    Which deputy premier resigned in Australia in 2018?
    Name Ireland's current Tánaiste.
    Which Lib Dem served as deputy prime minister?
- dbpedia: dbo:ChristianPatriarch
  wikidata: {Q5: human}
  questions: |
    Who is the Patriarch of Moscow?
    Which patriarch was excommunicated in 1054?
    ecumenical patriarch of constantinople now
    Name the patriarch who reformed the Russian liturgy.
    Which patriarch heads the Serbian church?
- dbpedia: dbo:Priest
  wikidata: {Q5: human}
  questions: |
    Which priest proposed the expanding universe?
    Name the priest who served lepers on Molokai.
    priest who started mexico's independence war
    Which Polish priest was murdered by the secret police in 1984?
    What parish priest founded the Knights of Columbus?
- dbpedia: dbo:Egyptologist
  wikidata: {Q5: human}
  questions: |
    Which Egyptologist opened Tutankhamun's tomb?
    egyptologist with the indiana jones hat
    Name the Egyptologist who founded the Cairo museum.
    Which Egyptologist invented sequence dating?
    What Egyptologist cracked the Rosetta Stone?
- dbpedia: dbo:Entomologist
  wikidata: {Q5: human}
  questions: |
    Which entomologist was the authority on ants?
    Name the insect scientist who decoded the waggle dance.
    french entomologist who wrote about dung beetles
    Which entomologist painted Suriname's butterflies?
    What entomologist later studied human sexuality?
- dbpedia: dbo:Medician
  wikidata: {Q5: human}
  questions: |
    Which doctor urged handwashing in Vienna?
    What physician traced cholera to a pump?
    surgeon who introduced antiseptics
    Name the Persian physician of The Canon of Medicine.
    Which doctor described the circulation of blood?
- dbpedia: dbo:Producer
  wikidata: {Q5: human}
  questions: |
    Which producer was the fifth Beatle?
    Name the producer behind the Wall of Sound.
    film producer of the bond movies
    Which TV producer created Grey's Anatomy?
    What producer runs Marvel's films?
- dbpedia: dbo:TheatreDirector
  wikidata: {Q5: human}
  questions: |
    Which theatre director staged The Lion King?
    Name the Russian stage director behind method acting.
    stage director who wrote the empty space
    Which theatre director founded the RSC?
    What stage director ran the Berliner Ensemble?
