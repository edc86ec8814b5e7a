- dbpedia: dbo:MilitaryConflict
  wikidata: {Q198: war}
  questions: |
    What conflict was fought over the Malvinas?
    In which war was Florence Nightingale a nurse?
    What is M*A*S*H set during?
    Which conflict pitted York against Lancaster?
    What did the Peace of Westphalia end?
    Which war did Hemingway drive an ambulance in?
    What did Athens and Sparta fight for 27 years?
    During which conflict was Guernica bombed?
    What did the attack on Fort Sumter start?
    shortest war in history
    wars involving finland
    war where agent orange was used
    Which lasted longer, the Korean War or the Vietnam War?
    Was Gallipoli in WW1 or WW2?
    Name the conflict that gave Britain Hong Kong.
    List the wars Napoleon fought.
    I can't remember the war Biafra lost.
    Can you tell me which war Joan of Arc fought in?
    My grandad was at Imjin River. What war was that?
    This 1967 conflict lasted less than a week.
    Which crusade sacked Constantinople?
    Which struggle cost Bolivia its coastline?
    What fighting broke out after Iraq invaded Kuwait?
    which war is saving private ryan about
    Which war involving Russia and Japan was ended by a treaty signed in New Hampshire?
    In what hostilities did John McCain serve?
    Which war did the Dayton Agreement end?
    What was going on in Spain from 1936 to 1939?
    In which conflict were tanks first used?
    What war is Apocalypse Now set in?
    Which conflict made Bangladesh independent?
    What wars did Rome fight with Carthage?
    What did the armistice at Panmunjom halt?
    In what conflict was the White House burned?
    Which war broke out after a football match?
    Which conflicts did the ship USS Missouri serve in?
    deadliest war in south america
    eisenhower wars fought
    Did Patton fight in Korea or the Second World War?
    Which was earlier, the Boer War or the Crimean War?
    Show me the wars between India and Pakistan.
    I'm reading War and Peace; which war is it about?
    Could you tell me what conflict the Khmer Rouge won in 1975?
    The Treaty of Guadalupe Hidalgo concluded which war?
    Australia's army lost this 1932 campaign to birds.
- dbpedia: dbo:MilitaryConflict
  wikidata: {Q178561: battle}
  questions: |
    Which battle ended Napoleon's rule?
    In what battle was King Harold killed?
    Where did Custer make his last stand, which battle?
    Which clash saw 300 Spartans hold a pass?
    What was the turning point of the Pacific war?
    Which siege lasted nearly 900 days?
    At which engagement did Nelson die?
    What defeat drove France out of Indochina?
    largest tank battle ever
    bloodiest battle of the american civil war
    Which came first, Agincourt or Crécy?
    Name Hannibal's greatest victory.
    List the battles of the Wars of the Roses.
    The Bayeux Tapestry depicts which battle?
    trying to remember the fight where Ethiopia beat Italy
    Which naval encounter did Cervantes lose the use of a hand in?
    Do you know which battle Richard III died in?
    What offensive began on the lunar new year in 1968?
    Which military operation was the invasion of the Soviet Union?
    Which campaign did the Anzacs first fight in?
    Which battle did Robert the Bruce win in 1314?
    In which fight did Davy Crockett die?
    What victory gave Babur Delhi?
    Which sea fight did Antony and Cleopatra lose?
    What surrender ended the fighting in the American Revolution?
    Which battle is the film Zulu about?
    longest battle of ww1
    battle that unified japan in 1600
    Was Nelson killed at the Nile or at Trafalgar?
    Tell me the last pitched battle on British soil.
    The famous flag-raising photo was taken during which battle?
    Which battle near the river Volga turned the Eastern Front?
- dbpedia: dbo:Rebellion
  wikidata: {Q124734: rebellion, Q10931: revolution}
  questions: |
    Which uprising did Spartacus lead?
    What revolt did Wat Tyler head?
    Which revolution began with the storming of the Bastille?
    Name the 1916 rising in Dublin.
    chinese anti foreigner uprising 1900
    What insurrection did Toussaint Louverture command?
    Which revolution toppled the Shah?
    The Mau Mau took part in which rebellion?
    Which mutiny is Eisenstein's film about?
    What peaceful revolution ended communism in Prague?
    Which rising ended at Culloden?
    What rebellion did Hong Xiuquan lead?
    slave revolt in virginia 1831
    Which revolution brought the Bolsheviks to power?
    Portugal's dictatorship fell in which revolution?
- dbpedia: dbo:Attack
  wikidata: {Q2223653: terrorist attack}
  questions: |
    Which terrorist attack killed the most people?
    What bombing was Timothy McVeigh executed for?
    Name the attack carried out by Aum Shinrikyo.
    attack that hit the bataclan
    Which atrocity is the film Hotel Mumbai about?
    Which attack targeted Israeli athletes in 1972?
- dbpedia: dbo:Election
  wikidata: {Q40231: public election, Q858439: presidential election}
  questions: |
    Which election was decided by the Supreme Court?
    In what election did Mandela come to power?
    Which vote did Churchill lose after the war?
    closest us presidential election
    Name the election with the "Dewey Defeats Truman" headline.
    Which general election brought Blair in?
    List the elections Nixon ran in.
    What ballot made Zelensky president?
    Which election had higher turnout, the 2016 or the 2020 presidential race?
    Which election did Kennedy win?
    What vote ended Indira Gandhi's Emergency?
    first election women could vote in britain
    In which contest did Allende become president?
    Tell me the election that made Obama a senator.
- dbpedia: dbo:SpaceMission
  wikidata: {Q2133344: space mission}
  questions: |
    Which mission first landed people on the Moon?
    On what flight did Gagarin orbit the Earth?
    What shuttle flight launched Hubble?
    last crewed moon mission
    Name the mission that took the Earthrise photo.
    List the spaceflights of John Young.
    Which mission crashed into an asteroid on purpose?
    Was it Gemini 4 or Voskhod 2 that had the first spacewalk?
    Tereshkova flew on which mission?
    I forget the Indian mission that landed near the lunar south pole.
    What expedition brought Tim Peake to the station?
    Which mission carried the first lunar rover?
    What flight made Sally Ride famous?
    mission that brought back bits of bennu
    On which mission was Columbia lost?
    Tell me the flight that first docked with a Soviet craft.
- dbpedia: dbo:MusicFestival
  wikidata: {Q868557: music festival}
  questions: |
    Which festival is held at Worthy Farm?
    At what event did Hendrix play the national anthem in 1969?
    Name the big electronic music festival in Belgium.
    music festival in the california desert
    Which festival is devoted to Wagner?
    Is Roskilde or Sziget bigger?
    What metal gathering takes over a German village each August?
    At which festival did Dylan go electric?
- dbpedia: dbo:FilmFestival
  wikidata: {Q220505: film festival}
  questions: |
    What film festival did Robert Redford found?
    Name the festival that hands out the Golden Bear.
    At which festival did Joker premiere?
    Which African cinema showcase is held in Ouagadougou?
- dbpedia: dbo:Convention
  wikidata: {Q15275719: recurring event}
  questions: |
    Which fan convention is held in San Diego each July?
    What trade show takes over Las Vegas every January?
    biggest gaming expo in europe
    Name the hacker gathering held in Nevada.
    At which convention are the Hugos presented?
- dbpedia: dbo:Meeting
  wikidata: {Q2020153: academic conference}
  questions: |
    Which conference gathered Einstein and Bohr in 1927?
    At what workshop was the term artificial intelligence coined?
    biggest machine learning conference
    Name the congress where Hilbert posed his problems.
    Which conference is the main one for computer graphics?
- dbpedia: dbo:Meeting
  questions: |
    Which conference divided up Africa?
    At what summit did Stalin, Roosevelt and Churchill meet in Crimea?
    Which church council produced the creed in 325?
    meeting that created the imf
    Name the climate summit held in Glasgow.
- dbpedia: dbo:Contest
  wikidata: {Q841654: "competition (contest for a prize or award)"}
  questions: |
    Which contest did ABBA win in 1974?
    What competition made Van Cliburn famous?
    Name the pageant Priyanka Chopra won.
    spelling competition held in washington
    Which piano competition is held in Warsaw every five years?
- dbpedia: dbo:Earthquake
  wikidata: {Q7944: earthquake}
  questions: |
    Which earthquake was the strongest ever recorded?
    What quake caused the Fukushima disaster?
    deadliest earthquake in history
    Name the tremor that interrupted the 1989 World Series.
    Which earthquake inspired Candide?
    What set off the Boxing Day tsunami?
- dbpedia: dbo:NaturalEvent
  questions: |
    Which hurricane flooded New Orleans?
    What eruption caused the year without a summer?
    Name the typhoon that hit Tacloban.
    deadliest cyclone in bangladesh
    Which storm was worse, Sandy or Harvey?
    What flood led to the Delta Works?
- dbpedia: dbo:SolarEclipse
  wikidata: {Q3887: solar eclipse}
  questions: |
    Which eclipse confirmed general relativity?
    Name the solar eclipse that stopped a battle between Lydians and Medes.
    longest solar eclipse of this century
    Which total eclipse crossed Cornwall?
    What eclipse was called the Great American?
- dbpedia: dbo:Event
  wikidata: {Q13418847: historical event}
  questions: |
    What event triggered the First World War?
    Which scandal brought down Nixon?
    What disaster happened at Pripyat?
    Which crisis nearly caused nuclear war in 1962?
    What protest saw tea dumped in a harbour?
    Name the catastrophe that started in Pudding Lane.
    event that began the great depression
    Which massacre took place in Amritsar?
    What incident gave the US its pretext in Vietnam?
    Which plot was Guy Fawkes part of?
    I can't remember the airlift that fed a city in 1948.
    What famine drove a million Irish abroad?
    Which world's fair was the Eiffel Tower built for?
    Which accident ended the airship era?
    Which affair divided France over a Jewish officer?
    What rush drew prospectors to the Yukon?
    Which trials judged the Nazi leaders?
    What riots started the gay rights movement?
    Which expedition lost the Erebus and Terror?
    worst industrial disaster in india
    Name the retreat Mao led in 1934.
    Which coup brought Pinochet to power?
    The Crucible dramatises which historical episode?
    Which benefit concert did Bob Geldof organise?
    What crash wiped out Wall Street in 1929?
- dbpedia: dbo:Event
  wikidata: {Q132241: festival}
  questions: |
    Which festival has people throwing tomatoes in Spain?
    What's Munich's big beer celebration called?
    Name the event where a wooden man is torched in Nevada.
    bull running festival pamplona
    Which arts festival fills Edinburgh in August?
    What gathering draws millions of pilgrims to Prayagraj?
- dbpedia: dbo:Award
  wikidata: {Q618779: award}
  questions: |
    What award did Malala win in 2014?
    Which prize is called the Nobel of architecture?
    What honours has David Attenborough received?
    What did Bob Dylan win in 2016?
    Which award is shaped like a gramophone?
    What is the top prize in Broadway theatre?
    Which accolade does Time give every December?
    Name the prize for research that makes people laugh.
    awards won by toni morrison
    highest honour in journalism
    Which is older, the Emmy or the Tony?
    List the prizes Miyazaki has been given.
    I can't remember the British art prize Damien Hirst won.
    What was Greta Thunberg nominated for?
    Can you tell me what award Kendrick Lamar got for DAMN?
    Which music prize did PJ Harvey win twice?
    What recognition do top restaurants get from a tyre maker?
    Which distinction was Wangari Maathai granted first?
    What prizes did García Márquez win?
    Which honour was Elton John given in 1998?
    What did Adele win for 21?
    Which television award is a winged woman with an atom?
    What's Canada's main music award?
    Which prize is known as Asia's Nobel?
    What grant is nicknamed the genius award?
    Which human rights prize does the European Parliament give?
    What has Tom Hanks been nominated for?
    jane goodall awards
    top award for comics
    Did Hamilton win a Tony or an Oscar?
    Name the honour given to chefs in America.
    Show me the awards Serena Williams has received.
    I'd like to know what prize Zaha Hadid got in 2004.
    Sartre turned down which prize?
    Which award named after an inventor is given in the city of Stockholm?
    This scholarship sends foreigners to Oxford.
- dbpedia: dbo:Award
  wikidata: {Q4220917: film award, Q19020: Academy Awards}
  questions: |
    Which Oscar did Heath Ledger win?
    What is the top prize at Cannes?
    What did Parasite win at the Academy Awards?
    french equivalent of the oscars
    Which award goes to the worst films?
    Name the statuette given at the Venice festival.
    Meryl Streep was nominated for what for Doubt?
    What's Spain's national film award called?
- dbpedia: dbo:Award
  wikidata: {Q378427: literary award}
  questions: |
    Which prize did Hilary Mantel win twice?
    What is France's top literary award?
    award for best science fiction novel
    Name the medal for American children's books.
    What did the novel The Road win in 2007?
    Did Life of Pi get the Booker or the Pulitzer?
- dbpedia: dbo:Award
  wikidata: {Q11448906: science award}
  questions: |
    Which medal goes to mathematicians under forty?
    What's the highest award in computer science?
    prize that perelman turned down
    Name the Royal Society's oldest medal.
    What did Andrew Wiles receive from Norway?
- dbpedia: dbo:Award
  wikidata: {Q15229207: sports award}
  questions: |
    Which trophy goes to the best college football player?
    What has Messi won eight times?
    award for best mlb pitcher
    Name the trophy lifted by Super Bowl winners.
    What does the top scorer at a World Cup get?
- dbpedia: dbo:NobelPrize
  wikidata: {Q7191: Nobel Prize}
  questions: |
    Which Nobel is awarded in Oslo?
    what nobel did einstein get
    Did Rutherford get the Nobel in physics or in chemistry?
    Name the Nobel Prizes Linus Pauling received.
- dbpedia: dbo:Decoration
  wikidata: {Q1788716: military decoration, Q193622: order}
  questions: |
    What is Britain's highest award for gallantry?
    Which medal do wounded US soldiers get?
    What decoration was given to the island of Malta?
    india's highest civilian honour
    Name the order Napoleon created.
    Which order of chivalry is the most senior in England?
    What medals did Audie Murphy earn?
- dbpedia: dbo:Holiday
  wikidata: {Q1197685: public holiday, Q1445650: holiday}
  questions: |
    Which holiday falls on the fourth Thursday of November?
    What is celebrated on 14 July in France?
    What do Mexicans celebrate with sugar skulls?
    Which public holiday marks the end of slavery in Texas?
    What's the Persian new year called?
    On which holiday do Thais have water fights?
    What do Australians commemorate on 25 April?
    day after christmas in britain
    dutch holiday when everyone wears orange
    Name the celebration where children go trick-or-treating.
    List the bank holidays in Scotland.
    Which comes first, Memorial Day or Labor Day?
    I forget the Chinese festival with mooncakes.
    For what occasion do Koreans eat songpyeon?
    Bonfires on 5 November mark which celebration?
    What holiday is the film Groundhog Day named for?
    What do Americans celebrate on the Fourth of July?
    Which day do the Irish wear green for?
    What is Scotland's new year celebration called?
    On what occasion are red envelopes given?
    Which national day marks a treaty in New Zealand?
    vietnamese lunar new year name
    Name the Swedish celebration with a maypole.
    When people eat turkey in Canada in October, what are they celebrating?
    Which day honours workers on the first of May?
- dbpedia: dbo:Holiday
  wikidata: {Q375011: religious holiday}
  questions: |
    Which feast ends Ramadan?
    What is the Hindu festival of colours?
    Which Jewish holiday involves lighting eight candles?
    What holy day marks the resurrection?
    holiest day in judaism
    Name the day Lent begins with.
    Which observance celebrates the Buddha's birth?
    Is the seder eaten at Passover or Purim?
    What's the festival of lights in India called?
    Do you know which feast celebrates the three kings?
- dbpedia: dbo:HistoricalPeriod
  wikidata: {Q11514315: historical period}
  questions: |
    Which era followed the Middle Ages?
    What period of Japanese history did the Tokugawa rule?
    In which age did Voltaire live?
    Name the American era when alcohol was banned.
    period after the us civil war
    Which came first, the Renaissance or the Enlightenment?
    What epoch of Egyptian history saw the pyramids built?
    Bridgerton is set in which era?
    What's the current Japanese imperial era?
    I can't recall the name for France's golden years before 1914.
    Which phase of the French Revolution did Robespierre dominate?
- dbpedia: dbo:PrehistoricalPeriod
  wikidata: {Q15401633: archaeological period}
  questions: |
    Which age came after the Bronze Age?
    In what prehistoric period did farming begin?
    Name the era of the Lascaux paintings.
    stone age period between paleolithic and neolithic
    Ötzi lived in which age?
- dbpedia: dbo:GeologicalPeriod
  wikidata: {Q392928: period}
  questions: |
    What came after the Triassic?
    Which epoch are we living in?
    Name the period when coal forests grew.
    age of fishes geologic period
    Which is older, the Cambrian or the Devonian?
    The Great Dying ended which period?
    During what era did the dinosaurs dominate?
- dbpedia: dbo:PeriodOfArtisticStyle
  wikidata: {Q968159: art movement}
  questions: |
    Which musical period did Bach belong to?
    What phase of Picasso's work came after the Blue Period?
    Name the artistic era between Baroque and Neoclassicism.
    era of chopin and liszt
    Is Mozart from the Classical or the Romantic period?
- dbpedia: dbo:EthnicGroup
  wikidata: {Q41710: ethnic group}
  questions: |
    Which ethnic group is the largest in China?
    What people herd reindeer in Lapland?
    Which tribe did Sitting Bull belong to?
    Who built Machu Picchu, which people?
    What is Freddie Mercury's ethnicity?
    Which minority was driven out of Myanmar in 2017?
    Who lived in Hokkaido before the Japanese?
    What nation did Geronimo lead?
    Which nomads are called the blue people of the Sahara?
    Who speaks Euskara?
    Who were the original inhabitants of the Canary Islands?
    Which community is known for guiding on Everest?
    ethnic groups in nigeria
    largest stateless people
    native people of greenland
    Name the East African people known for jumping dances.
    List the peoples of Afghanistan.
    Was Mandela Xhosa or Zulu?
    Are there more Hutu or Tutsi in Rwanda?
    I can't remember the tribe whose language was used by code talkers.
    Saladin came from which people?
    Who sacked Rome in 455?
    Can you tell me which indigenous group owns Uluru?
    What ancestry do most people in Mauritius have?
    Which Germanic tribe gave France its name?
    Which people built Angkor Wat?
    What tribe was Pocahontas from?
    Which minority lives mainly in Xinjiang?
    What people did Shaka rule?
    Who are the native inhabitants of southern Chile?
    Which group was forced along the Trail of Tears?
    What is Django Reinhardt's ethnic background?
    Which people weave kente cloth?
    main ethnic group of hungary
    indigenous peoples of taiwan
    Was Genghis Khan a Mongol or a Turk?
    Name the hunter-gatherers of the Kalahari.
    Boudica was queen of which tribe?
    I'm trying to find the sea nomads of the Philippines.
- dbpedia: dbo:Profession
  wikidata: {Q28640: profession, Q12737077: occupation}
  questions: |
    What did Einstein do for a living in Bern?
    What is Agatha Christie's occupation?
    Which profession did Che Guevara train in?
    What do you call someone who makes barrels?
    What trade did Paul Revere practise?
    What kind of doctor treats skin?
    What career did Margaret Thatcher have before politics?
    What line of work is Gordon Ramsay in?
    What does Banksy do?
    Which occupation involves shoeing horses?
    What did Chekhov work as besides writing?
    pope francis former job
    person who studies birds
    marie curie occupation
    what's a wine expert in a restaurant called
    Was Borodin a chemist or a lawyer?
    Is Brian Cox a physicist or a biologist?
    Name the job of someone who draws maps.
    I can't think of the word for the worker who repairs church spires.
    Do you know how Spinoza earned his living?
    Jesus's father Joseph was a what by trade?
    Which specialist would I see about my feet?
    My son loves fossils; what job studies them?
    Which craftsman builds violins?
    What was Reagan before he became a politician?
    Which jobs did Mark Twain hold?
    What vocation did Gregor Mendel follow?
    What is Jill Biden's job?
    What was Paul Gauguin's profession at first?
    What do you call a person who keeps bees?
    Which professional checks a company's accounts?
    What was Sting's day job?
    What does Hercule Poirot do for a living?
    What sort of tradesman fits pipes?
    Which medical worker delivers babies?
    What did Kafka work as?
    what does neil degrasse tyson do
    someone who makes arrows
    angela merkel original profession
    Was Arthur Conan Doyle a doctor or a barrister?
    Name the occupation of a person who stuffs animals.
    I want a career designing gardens, what's that job called?
    By training, Hedy Lamarr's co-inventor George Antheil was a what?
    What occupations are listed for Benjamin Franklin?
- dbpedia: dbo:PoliticalFunction
  wikidata: {Q4164871: position, Q294414: public office}
  questions: |
    What office did Angela Merkel hold?
    Which position did Hillary Clinton have under Obama?
    What post did Churchill hold in 1911?
    What is the head of government in Ireland called?
    Which office is second in line to the US presidency?
    What's the title of Britain's finance minister?
    positions held by kofi annan
    Name the top job in the European Commission.
    Which cabinet role did Gordon Brown have before leading?
    Was Benjamin Franklin a president or an ambassador?
    What was Schwarzenegger elected as?
    The King is represented in Canada by which office?
    What job did Boris Johnson have from 2008 to 2016?
    Which office did Taft hold after the presidency?
    What's the leader of a German state called?
    ursula von der leyen's position
    Tell me what post Christine Lagarde held in France.
    Which ministerial portfolio did Macron have?
- dbpedia: dbo:PersonFunction
  wikidata: {Q4164871: position}
  questions: |
    What role does Tim Cook have at Apple?
    Which post did Newton hold at Cambridge?
    What is the head of the Church of England's clergy called?
    jony ive's job title at apple
    Name the position Ratzinger had before becoming pope.
    Which chair did Hawking occupy?
- dbpedia: dbo:PersonFunction
  wikidata: {Q355567: noble title}
  questions: |
    What title does the heir to the British throne hold?
    Which noble title ranks just below duke?
    What was the ruler of Venice called?
    prince harry's title
    Name the peerage given to Arthur Wellesley.
    Is a viscount or a baron higher?
- wikidata: {Q56019: military rank}
  questions: |
    What rank did Elvis reach in the army?
    Which rank is above colonel?
    highest rank in the royal navy
    What was Gagarin's military rank?
    Does a major or a captain rank higher?
- wikidata: {Q1781513: "position (joint arrangement of a team on its field of play and/or the "}
  questions: |
    What position does Manuel Neuer play?
    Which position did Tom Brady play?
    shaq's position
    Where on the pitch does Van Dijk play?
    Name the rugby position that wears number 9.
    Was Babe Ruth first a pitcher or a catcher?
