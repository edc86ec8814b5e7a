- dbpedia: dbo:Country
  wikidata: {Q6256: country, Q3624078: sovereign state}
  questions: |
    Which country has a dragon holding jewels on its flag?
    Who colonised Mozambique?
    Who did Chile fight in the War of the Pacific?
    Who sold Alaska to the Americans?
    who owns the faroe islands
    Who borders Paraguay to the north?
    Who exports the most cocoa?
    Who invaded Kuwait in 1990?
    Who has a permanent seat on the Security Council?
    Who joined the EU in 2013?
    Who controls the Strait of Magellan?
    Who did Eritrea win its independence from?
    who uses the forint
    Who gave the Statue of Liberty to the US?
    Who are Laos's neighbours?
    Who stayed neutral in the Second World War?
    Who topped the medal table at the Lillehammer Olympics?
    Who will host the next G20 summit?
    Who has the biggest oil reserves?
    Who was first to give women the vote?
    Who else claims the Spratly Islands besides China?
    who is canada's largest trading partner
    Who governs Réunion?
    Who left OPEC in 2019?
    Who still drives on the left in Europe?
    Who refused to ratify the Kyoto Protocol?
    Who were the founding members of ASEAN?
    Who landed a probe near the lunar south pole first, India or Russia?
    Who produces more wine, Italy or France?
    What nationality was Edvard Munch?
    nationality of novak djokovic
    What citizenship did Einstein hold when he died?
    Which passport does Charlize Theron have?
    Is Tove Jansson Swedish or Finnish?
    Was Copernicus Polish or German?
    is hercule poirot french or belgian
    Tell me the nationality of the man who invented the saxophone.
    What nationality are the members of A-ha?
    Do you know what nationality Haruki Murakami's translator Jay Rubin is?
    Rigoberta Menchú is a citizen of where?
    dua lipa citizenship
    What is the homeland of Chinua Achebe?
    I always forget Nadia Comăneci's nationality.
    What's the native land of the explorer Abel Tasman?
    Which nation does Eliud Kipchoge run for?
    Who does Armand Duplantis represent at the Olympics?
    Where is Tbilisi the capital of?
    Ouagadougou is the capital of what?
    What is Vientiane the capital of?
    Where is the ngultrum legal tender?
    Where does goulash come from?
    Where did ceviche originate?
    where is ikea originally from
    Where are Škoda cars from?
    Where is Amharic the official language?
    Where does the Knesset make the laws?
    Where was Julius Nyerere president?
    Where did Haakon VII reign as king?
    Where in the world is Tagalog mostly spoken?
    Where does the dialling code +351 go to?
    Where was paper invented?
    Where is most of the world's saffron grown?
    Where can you spend złoty?
    Where do kiwi birds come from?
    Where is Tusker beer from?
    Where is same-sex marriage legal in Asia?
    Where can Brazilians travel without a visa?
    What is Abyssinia today?
    What did Upper Volta become?
    What lies between France and Spain high in the Pyrenees?
    What does Lesotho sit entirely inside?
    What did South Sudan break away from?
    What shares Hispaniola with Haiti?
    Which nation has the most time zones?
    Which kingdom measures Gross National Happiness?
    Which republic is entirely surrounded by Italy?
    Which sovereign state has the fewest inhabitants?
    Which Baltic state lies furthest north?
    Which Gulf monarchy owns Al Jazeera?
    Which African nation was founded for freed American slaves?
    What principality is ruled by the Grimaldis?
    Which island nation is most at risk from rising seas?
    Which member states don't use the euro?
    Which world power built the first nuclear submarine?
    Which former Soviet republic is doubly landlocked?
    Which sultanate lies on the north coast of Borneo?
    Which NATO ally has no standing army?
    What land is known as the Land of a Thousand Hills?
    Whose flag shows a cedar tree?
    Whose national anthem is Hatikvah?
    Whose currency is the quetzal?
    whose internet domain is .hr
    Whose national airline is Garuda?
    Whose parliament is called the Storting?
    In which country would you find the Okavango Delta?
    Which countries does the Mekong run through?
    What country is the band Måneskin from?
    Which country's capital is the highest above sea level?
    Which country did the river Zambezi give its name to?
    What country makes Lada cars?
    To which country did the Shah flee first?
    From which country did the company Nokia start out?
    Which country won Eurovision in 2017?
    What country's president lives in the Casa Rosada?
    which country drinks the most coffee per person
    What European country has the most lakes?
    Which countries signed the Treaty of Waitangi?
    what countries are in scandinavia
    Which country is the airline Avianca based in?
    Which is bigger, Kazakhstan or Argentina?
    Peru or Bolivia, which has more people?
    Is Transylvania in Hungary or Romania?
    Was it Spain or Portugal that ruled Macau?
    Does pavlova come from Australia or New Zealand?
    norway vs switzerland which is more expensive
    Is Everest's summit easier to reach from Nepal or China?
    Slovenia or Slovakia: which one has a coastline?
    Which is further south, Uruguay or South Africa?
    Richer per head, Qatar or Luxembourg?
    Did Tunisia or Egypt see the first Arab Spring protests?
    Of Vietnam, Thailand and Malaysia, which was never colonised?
    Do chips originate in Belgium or France?
    Should I go to Croatia or Greece for more islands?
    Could you tell me which country Lake Bled is in?
    Can you tell me who administers Svalbard?
    Do you happen to know where the rupiah is used?
    I'd like to know which nation grows the most bananas.
    Would you mind telling me who shares a border with Suriname?
    Any idea where kimchi is from?
    Please remind me which country Bishkek belongs to.
    I wonder who has the longest coastline on earth.
    May I ask what nationality Björk is?
    Name a country that begins with Q.
    List the members of Mercosur.
    Give me all landlocked nations in Africa.
    Show me the states that recognise Kosovo.
    Name the Benelux members.
    List everyone in the G7.
    Tell me the last nation to join the United Nations.
    Name the Axis powers' Nordic co-belligerent.
    Identify the nation whose flag isn't rectangular.
    list all nuclear powers
    Give the neighbours of Burkina Faso.
    Rank the top five rice producers.
    I can't remember the country that used to be called Ceylon.
    trying to find the nation with the AK-47 on its flag
    I'm looking for the country where the Rosetta Stone was dug up.
    I need the country of origin of halloumi.
    It's on the tip of my tongue, that tiny country between Austria and Switzerland.
    I forgot who Greenland belongs to.
    We were arguing about which country has the most pyramids.
    largest copper producer
    happiest nation in the world
    country code 254
    countries bordering iraq
    schengen members
    most populous muslim nation
    opec member list
    lego country of origin
    blue and yellow flag with eagle and sun country
    poorest economy in south america
    brics nations
    highest life expectancy country
    spanish speaking countries
    Mount Ararat stands in which country?
    The Atacama Desert lies mostly within which nation?
    Ashgabat is the seat of government of which republic?
    Bobotie is the national dish of ____.
    The tango was born in Argentina and which neighbour?
    Marie Curie named polonium after what?
    This Himalayan kingdom admitted television only in 1999.
    This nation of 17,000 islands has the motto Unity in Diversity.
    Its flag carries a map of itself above two olive branches.
    Once known as Dahomey, this West African state is the home of vodun.
    Home to Petra and Wadi Rum, it is ruled by the Hashemites.
    The Gambia is almost completely surrounded by what?
    KLM is the flag carrier of where?
    Pelé was sports minister of which nation?
    For my geography homework: which country has three capital cities?
    I found a coin that says Magyarország. Where is it from?
    My parcel is marked Made in PRC, where is that?
    Planning a safari next year. Which country is the Serengeti in?
    We had a pub quiz last night and nobody knew who Aruba belongs to.
    A car outside has a CH sticker on it. Where's it registered?
    My grandmother was born in Lemberg. What country is that now?
    Got a missed call from +234, what country is this
    Which landlocked country in Asia borders both Russia and China and has under five million people?
    What nation has a coast on both the Caspian Sea and the Persian Gulf?
    Which EU member that isn't in NATO has English as an official language and drives on the left?
    Which country that the equator crosses has the highest mountain and a Pacific coast?
    Which nations fought alongside the Ottomans in the Crimean War?
    Which South American country has Dutch as its main language and gained independence in 1975?
    Which country is the city of Samarkand in?
    The island of Zanzibar is part of which country?
    Which country does the football club Ferencváros play in?
    Which country's army includes the Foreign Legion?
    What country does the language Tigrinya come from?
    Which country was the author of Pippi Longstocking from?
    In which country does the river Niger rise?
    Which country awards the Nobel Peace Prize?
    What is the world's newest country?
    What's the flattest nation on the planet?
    What is the largest economy in Africa?
    What's the most visited country?
    What is the least corrupt place to do business according to Transparency International?
    Who emits the most carbon dioxide?
    Who spends the most on its military?
    Who did Argentina go to war with in 1982?
    Who are Japan's closest allies?
    Who imports the most Australian iron ore?
    Who ruled the Philippines before the Americans did?
- dbpedia: dbo:HistoricalCountry
  wikidata: {Q3024240: historical country}
  questions: |
    Which empire did Mansa Musa rule?
    What state did Czechia and Slovakia form before 1993?
    Which kingdom had its capital at Angkor?
    Who ruled Greece before its war of independence?
    What did Serbia, Croatia and Slovenia all used to be part of?
    Which empire fell when Constantinople was taken?
    What realm did Charlemagne found?
    Which was larger, the Mongol Empire or the British Empire?
    Name the former country whose capital was East Berlin.
    largest empire in history
    This dual monarchy collapsed in 1918.
    I can't recall the kingdom that Frederick the Great ruled.
    Which vanished state was Simón Bolívar president of?
    list countries that no longer exist
    Could you tell me which empire built Machu Picchu?
    What came before the Russian Federation?
    Which caliphate was governed from Baghdad?
    Shaka was the ruler of which kingdom?
    Which Anglo-Saxon kingdom did Offa rule?
    What maritime republic was led by a doge?
- dbpedia: dbo:City
  wikidata: {Q515: city, Q5119: capital, Q1549591: big city}
  questions: |
    What is the capital of Burkina Faso?
    capital of kyrgyzstan
    Where is the seat of the Dutch government?
    Which capital lies on the Vistula?
    What was Brazil's capital before Brasília?
    whats the capital of vermont
    Tell me the capital of Slovenia.
    Name the capitals of the Baltic states.
    Is the capital of Turkey Istanbul or Ankara?
    Is it Lagos or Abuja that's the capital?
    mongolia capital city
    Do you know the capital of Honduras?
    I keep forgetting what Myanmar's capital is.
    What's the northernmost national capital?
    Which two capitals face each other across the Congo?
    What is the capital of the country where Nokia was founded?
    Bavaria's capital is what?
    The capital of Saskatchewan is ____.
    Where does the Bolivian parliament sit?
    Could you give me the state capital of Kerala?
    List all the capitals on the Danube.
    What served as the imperial capital of Japan before Tokyo?
    Which European capital is built on fourteen islands?
    Where did Kazakhstan move its government in 1997?
    For a crossword: capital of Eritrea, six letters
    What is the administrative centre of Krasnoyarsk Krai?
    highest capital in the world
    My daughter has a test tomorrow, what's the capital of Paraguay?
    What replaced Bonn as the seat of government?
    Which African capital is named after a US president?
    What's the provincial capital of Sichuan?
    Give me the judicial capital of South Africa.
    Sydney or Canberra, which one is the capital?
    What is Tasmania's capital called?
    What is the name of the capital of Fiji?
    Where was the Confederacy's capital?
    capitals of south america
    This capital was founded on the ruins of Tenochtitlan.
    Which capital has a name meaning smoky bay?
- dbpedia: dbo:City
  wikidata: {Q515: city, Q1549591: big city}
  questions: |
    What city is home to the Uffizi?
    Which city hosted the 1992 Summer Olympics?
    In what city was Franz Ferdinand shot?
    Which city do the Packers play in?
    What city does the river Liffey flow through?
    Which city is served by Schiphol airport?
    In which city is the company Nintendo headquartered?
    What Canadian city has the most French speakers?
    Which city was the band Joy Division formed near?
    Which cities have hosted the Olympics more than once?
    What city is the TV show The Wire set in?
    In which city did Kafka spend most of his life?
    Which city had the first underground railway?
    what city is the space needle in
    Which Japanese city was hit by the second atomic bomb?
    Which city is the university of Al-Qarawiyyin in?
    What city lies at the foot of Table Mountain?
    Which city's football clubs are Boca Juniors and River Plate?
    Which cities does the Shinkansen stop at between Tokyo and Hakata?
    In what city does the novel Ulysses take place?
    Which city was Boris Johnson mayor of?
    Which Indian city is the centre of diamond cutting?
    which city has the most billionaires
    What city sits on both Europe and Asia?
    What is Constantinople today?
    What did Leningrad become?
    What's known as the Windy City?
    Which place do people call the Eternal City?
    Which metropolis has the busiest metro?
    Which port is Europe's busiest urban harbour and home to Feyenoord?
    What megacity grew from a fishing village next to Hong Kong?
    Which urban centre is the hub of India's IT industry?
    What is Glasgow twinned with?
    What are Kyoto's sister cities?
    Where is the Oktoberfest celebrated?
    Where are the United Nations headquartered?
    Where does the Trans-Siberian end?
    Where do the Lakers play their home games, which city?
    Where is the Nobel Peace Prize ceremony held?
    Where was JFK assassinated?
    Where did the Beatles form?
    Where is the European Central Bank based?
    Where did the Titanic set sail from?
    Where will the 2032 Olympics be?
    Who hosted the 1976 Summer Games?
    Where was Expo 2020?
    Where do Muslims go for the Hajj?
    Where does the Tour de France traditionally finish?
    Where is La Scala?
    Where would I land if my ticket says YVR?
    Where did jazz begin?
    Where was Fiorello La Guardia mayor?
    Where can you ride a gondola under the Rialto?
    Where did the Orient Express originally terminate?
    Where is Hollywood's Indian counterpart Bollywood based?
    Where's the Hermitage?
    Where were the Nazi leaders put on trial?
    What did a wall divide from 1961 to 1989?
    What burned for four days in 1666?
    Which metropolis is overlooked by Christ the Redeemer?
    What's the biggest urban settlement north of the Arctic Circle?
    What is Colombia's second city?
    What's the most populous place in New Zealand?
    Which financial hub is nicknamed Mainhattan?
    Which gambling destination is in the Mojave?
    Which cathedral city has the tallest spire in England?
    Which Hanseatic port is famous for marzipan?
    Which is bigger, Osaka or Nagoya?
    Lyon or Marseille, which has more inhabitants?
    Is the Prado in Madrid or Barcelona?
    Was it Melbourne or Sydney that hosted the 1956 Games?
    Which is further north, Toronto or Seattle?
    dubai vs doha which is hotter
    Which is older, Damascus or Jericho?
    Is the Burj Khalifa in Abu Dhabi or Dubai?
    Porto or Lisbon: which gets more rain?
    Did Mozart die in Salzburg or in Vienna?
    Which lies higher, Quito or Bogotá?
    Cheaper to live in, Kraków or Prague?
    Of Karachi, Lahore and Dhaka, which is the most crowded?
    Is Boeing's biggest factory nearer Chicago or Seattle?
    Does the Spree run through Hamburg or Berlin?
    Could you tell me which city the Petronas Towers are in?
    Can you remind me where the 2008 Olympics took place?
    I'd love to know what Saigon is now.
    Do you know which city has the Atomium?
    Would you happen to know the largest city in Ecuador?
    Any clue where the Manneken Pis is?
    Please tell me which city the Guggenheim by Frank Gehry is in.
    I was wondering which city Tim Hortons started in.
    Name the biggest city in Siberia.
    List German cities with over a million people.
    Give me the host cities of Euro 2016.
    Show all cities on the Yangtze.
    Name three cities founded by Alexander the Great.
    Find me a city in Morocco known for its tanneries.
    Tell me the twin cities of Minnesota.
    list the ten largest cities in brazil
    Identify the city where the Rosa Parks bus boycott happened.
    Give me Portland's sister cities.
    I can't remember the city with the leaning tower.
    trying to think of the spanish city with the bull run
    I'm after the Polish city where Solidarity began.
    Looking for the Chinese city with the terracotta warriors.
    I forgot which city the Mona Lisa hangs in.
    I need the nearest big city to Lake Baikal.
    largest city nigeria
    oldest city in the usa
    sagrada familia city
    2004 olympics host
    most expensive city to live
    cities in texas by population
    city of a hundred spires
    second biggest city sweden
    coldest big city on earth
    motor city usa
    pink city india
    Gaudí's Park Güell is in which city?
    The Charles Bridge crosses the Vltava in which city?
    Mardi Gras is most famously celebrated in which Louisiana port?
    O'Hare Airport serves ____.
    Juventus are based in which Italian city?
    The Golden Temple is found in what Punjabi city?
    This Belgian port handles most of the world's rough diamonds.
    Once called Christiania, it sits at the head of a fjord.
    This Pennsylvania city stands where three rivers meet.
    Nicknamed Auld Reekie, it hosts the Fringe every August.
    Its landmarks include the Bund and the Oriental Pearl Tower.
    Dickens's A Tale of Two Cities is about London and where else?
    Bombay was renamed to what city?
    I've a layover at an airport coded GRU. What city is that?
    We're touring Andalusia in May. Which city has the Mezquita?
    Quick trivia question: which city was Batman's Gotham modelled on?
    My friend just moved to the biggest city in Alberta. Which one's that?
    Saw a photo of a giant mirrored bean, where is it?
    Settle a bet, which city has more canals than Venice?
    Which city on the Baltic coast was once a free state and is now in Poland?
    What city with over ten million people lies below sea level in parts and is being replaced as capital?
    Which US city has teams in all four major leagues and sits a mile above sea level?
    Which city that hosted a Winter Olympics was under siege less than ten years later?
    What's the largest city in the world that can't be reached by road?
    Which Australian city is closer to Jakarta than to Canberra?
    Which city does the newspaper Le Soir come from?
    What city is the hospital Charité in?
    The orchestra of the Gewandhaus belongs to which city?
    Which city did the country of Pakistan govern from first?
    Which city stands where the Blue and White Nile join?
    What city did the singer Prince come from?
    Which city is the closest to the volcano Vesuvius?
    What is the most densely populated city?
    What's the southernmost city in the world?
    What is the fastest growing metropolis in Africa?
    What is the holiest city in Hinduism?
    Which city was European Capital of Culture in 2008?
    Which city gave its name to a type of cologne?
    What's the main city of the French Riviera?
    what city is mount rainier near
    Where did the Medici rule?
    Where does Sherlock Holmes live, I mean the city?
    Where is the world's biggest carnival?
    Where are the Spanish Steps?
    Where do Ajax come from?
    Where's Wall Street?
    Where did Anne Frank hide?
    Where is the Grand Bazaar?
    Where do the Red Sox hail from?
    Where was grunge born?
    What did Stalingrad get renamed to?
    Which Swiss city hosts the Red Cross?
    Which Korean port holds Asia's big film festival?
    In which Mexican city did mariachi become famous?
- dbpedia: dbo:PopulatedPlace
  wikidata: {Q515: city, Q486972: human settlement}
  questions: |
    Where was Frida Kahlo born?
    Where did Chopin die?
    Where is Rihanna from?
    Where did Abraham Lincoln grow up?
    where does stephen king live
    What is Lionel Messi's hometown?
    What's the birthplace of Confucius?
    Where is Neuschwanstein located?
    Where is Lego headquartered?
    Where was Adidas founded?
    Where is Stanford University?
    Where was the Treaty of Tordesillas signed?
    Where did the Battle of Hastings take place?
    Where was The Sound of Music filmed?
    Where is Wuthering Heights set?
    Where did Gauguin spend his last years?
    Where do the Amish mostly live?
    Where did Nikola Tesla come from?
    Where was Trotsky murdered?
    Where did Grace Kelly get married?
    Where are Radiohead from?
    Where is the Glastonbury festival held?
    Where was the Magna Carta sealed?
    Where did the Wright brothers first fly?
    Where does the Dalai Lama reside?
    Where are Steinway pianos built?
    Where was Dante exiled to?
    Where did Darwin settle after his voyage?
    ada lovelace birthplace
    place of death of genghis khan
    louvre location
    samsung headquarters
    bob marley hometown
    where tolkien born
    location of the hoover dam
    casablanca filming locations
    residence of elena ferrante
    volvo hq location
    Could you tell me where Marie Curie was born?
    Do you know where Van Gogh died?
    I'd like to know where Borobudur is.
    Any idea where Adele grew up?
    Please tell me where the Mayo Clinic is located.
    I wonder where Hemingway was living when he wrote The Old Man and the Sea.
    Would you know whereabouts the Eden Project is?
    Tell me where Gandhi was born.
    Give me the birthplace of Pablo Neruda.
    List the places Mozart lived.
    Find the location of the Bauhaus school.
    List the birthplaces of all Roman emperors.
    State the place of death of Che Guevara.
    I can't remember where Elvis was born.
    trying to find out where my favourite author Isabel Allende lives
    I need Beethoven's place of birth for an essay.
    I forget where Ferrari has its head office.
    Looking for the place Napoleon was born.
    I never knew where Cary Grant was originally from.
    Nelson Mandela was born where?
    The Bayeux Tapestry was made where?
    Sibelius died in which place?
    Usain Bolt hails from ____.
    Rolex is based where exactly?
    The Woodstock festival happened where?
    Agatha Christie was born and raised where?
    In what place did Lord Byron pass away?
    What place does Cristiano Ronaldo call home?
    Which places did Ibn Battuta visit?
    At what location was the armistice of 1918 signed?
    What was the home of the Brontë sisters?
    From where did Columbus depart in 1492?
    Whereabouts is Fallingwater?
    What is the place of origin of the Habsburgs?
    What's the location of the Svalbard seed vault?
    Which locality is the Tesla Gigafactory in?
    What was Handel's native place?
    Doing a school project on Florence Nightingale. Where was she born?
    Just finished a biography of Rimbaud but missed where he died.
    We want to visit the Dalí museum. Where is it?
    My son loves Hans Christian Andersen, where did he come from?
    Where was the mother of the last Russian tsar born?
    Where is the company that makes Nutella based?
    Where was the first woman to win a Fields Medal brought up?
    Where did the man who wrote Don Quixote live as a captive?
    Where is the university that Alan Turing got his PhD from?
    Did Oscar Wilde die in Paris or in Ireland?
    Is Nicole Kidman from Hawaii or Sydney?
    Where did the Pilgrims first settle?
    where was the first starbucks opened
    Where were the Dead Sea Scrolls found?
    where is the band sigur ros based
    Where's Sagarmatha's nearest airstrip located?
    Where did Amelia Earhart take off from on her last flight?
    Where does Warren Buffett live these days?
    where did the chernobyl workers live
- dbpedia: dbo:Town
  wikidata: {Q3957: town}
  questions: |
    Which town was Shakespeare born in?
    What Welsh town is famous for its bookshops?
    Which spa resort gave its name to all the others?
    In which small town is the Gilmore Girls inspiration found?
    Which market town is known for its pork pies?
    What seaside resort has a tower modelled on Eiffel's?
    Name the Spanish town that holds La Tomatina.
    town where the pied piper played
    Which Swiss resort hosts the World Economic Forum?
    I can't remember the Australian opal town where people live underground.
    Is Dracula's landing place Whitby or Scarborough?
    Could you tell me the nearest town to Ben Nevis?
    List the towns on Lake Como.
    This New Mexico town is famous for a 1947 UFO story.
    What's the county town of Dorset?
    Bernadette saw her visions in which French town?
    blue painted town morocco
    Which town do trekkers leave from to reach Machu Picchu?
    What little town holds Groundhog Day?
    Which border town faces Ciudad del Este's bridge on the Argentine side?
- dbpedia: dbo:Village
  wikidata: {Q532: village}
  questions: |
    Which village has the longest name in Wales?
    What hamlet was Isaac Newton born in?
    In which village did Monet plant his water garden?
    Name the Dutch village with canals instead of roads.
    coldest inhabited village siberia
    Which Derbyshire village quarantined itself during the plague?
    I'm trying to find that Austrian lakeside village the Chinese copied.
    List the five villages of Cinque Terre.
    This Bavarian village stages a Passion play every ten years.
    Could you tell me which village Wordsworth's Dove Cottage is in?
    Which is prettier according to William Morris, Bibury or Castle Combe?
    what fishing village is doc martin filmed in
- dbpedia: dbo:Settlement
  wikidata: {Q486972: human settlement}
  questions: |
    What is the northernmost permanently inhabited settlement?
    Which towns and villages lie along Hadrian's Wall?
    What's the nearest inhabited place to Uluru?
    Name the first English settlement in Virginia.
    which communities were flooded by the three gorges reservoir
    What is the main settlement on Tristan da Cunha?
    Which town or city is closest to Stonehenge?
    highest human settlement
    What place has the postcode 90210?
    What is the county seat of Marin County?
    List the places twinned with Hastings.
    Where does the Camino Francés start?
    Which outpost did the Vikings found in Newfoundland?
    What's the largest populated place on Baffin Island?
- dbpedia: dbo:HistoricalSettlement
  wikidata: {Q15661340: ancient city, Q839954: archaeological site}
  questions: |
    Which Roman town was buried alongside Pompeii?
    What ancient city did Schliemann dig up?
    Which lost city did Hiram Bingham find?
    Name the rock-cut capital of the Nabataeans.
    aztec capital before the spanish
    Where did Hammurabi rule from?
    This Phoenician colony was razed by Rome in 146 BC.
    Which was the stronger on land, ancient Athens or Sparta?
- dbpedia: dbo:CityDistrict
  wikidata: {Q123705: neighborhood, Q4286337: city district}
  questions: |
    Which neighbourhood of Paris is the Sacré-Cœur in?
    What part of Tokyo is known for electronics and anime shops?
    Which borough is Yankee Stadium in?
    In what area of London is the Portobello Road market?
    Name the colourful barrio of Buenos Aires where Caminito is.
    Which quarter of Lisbon is the home of fado?
    hipster neighborhood berlin
    Is Coney Island in Brooklyn or Queens?
    I can't remember the Seoul district from that Psy song.
    Could you tell me which suburb of Sydney has the famous surf beach?
    This Manhattan neighbourhood had a renaissance in the 1920s.
    Which township did Mandela live in on Vilakazi Street?
    what part of san francisco did the hippies gather in
    Which ward of Kyoto has the geisha quarter?
- dbpedia: dbo:State
  wikidata: {Q35657: U.S. state}
  questions: |
    What US state has the longest coastline?
    Which state was the last to join the Union?
    What is Boise the capital of?
    Where was Bill Clinton governor?
    Which states border Tennessee?
    What's known as the Sunshine State?
    Which is larger, Montana or California?
    Name the states that meet at Four Corners.
    In which state was the singer Dolly Parton born?
    Could you tell me which state Yale is in?
    I forget which state Bernie Sanders represents.
    This state's licence plates say Live Free or Die.
    The Grand Canyon lies in which state?
    list the new england states
    which state grows the most potatoes
    What state does the Mississippi river begin in?
    We're driving Route 66. Which states will we cross?
    Who has the most electoral votes, Texas or Florida?
    Which was the first to secede in 1860?
    states with no income tax
    What does the postal abbreviation MN refer to on a map?
    Which state has only one syllable in its name and borders just one other?
    Where in the US is the city of Tulsa, which state?
- dbpedia: dbo:State
  wikidata: {Q107390: federated state}
  questions: |
    Which Indian state is Jaipur the capital of?
    What Australian state is Cairns in?
    Which German state surrounds Berlin?
    In which Mexican state is Cancún?
    Which Brazilian state has Manaus as its capital?
    largest state in nigeria
    Name the Malaysian states on Borneo.
    Is Munich in Bavaria or Baden-Württemberg?
    Which Bundesland is Innsbruck in?
    Can you tell me the Indian state with the highest literacy?
    Tequila comes mainly from which state?
    list the states of australia
- dbpedia: dbo:Province
  questions: |
    Which Canadian province is officially bilingual?
    What province is Banff in?
    Which Chinese province are pandas from?
    In which province of South Africa is Durban?
    Name the Prairie provinces.
    Is Ottawa in Ontario or Quebec?
    argentina malbec province
    Which Dutch province was reclaimed from the sea most recently?
    I can't remember the province Anne of Green Gables is set in.
    Halifax is the capital of what?
    Could you list Ireland's four provinces?
    Lahore lies in which Pakistani province?
    what province is chiang rai's golden triangle in
    This Indonesian province enforces sharia law.
- dbpedia: dbo:AdministrativeRegion
  wikidata: {Q56061: administrative territorial entity, Q10864048: first-level administrative country subdivision}
  questions: |
    What county is Seattle part of?
    Which Italian region is Bologna the capital of?
    Which autonomous community is Bilbao in?
    What oblast is Chernobyl in?
    In which Irish county is the Blarney Stone?
    Which emirate is the largest in the UAE?
    Which voivodeship does Kraków belong to?
    List the counties bordering Devon.
    biggest county in california
    Is Bath in Somerset or Wiltshire?
    Can you tell me which governorate Luxor is in?
    Name the federal subjects of Russia on the Pacific.
    What are the administrative divisions of Ghana?
    I need the council area that covers Inverness.
    Tromsø belongs to which Norwegian county?
    which region of france is strasbourg in
    This English county is called the Garden of England.
    What shire is Bakewell in?
    Which autonomous region of China has Ürümqi as its seat?
    What is Chile divided into?
    Which Russian republic has Kazan as its capital?
- dbpedia: dbo:Region
  wikidata: {Q82794: region}
  questions: |
    Which region does Chianti country belong to?
    What part of the world is called the Fertile Crescent?
    Which area is shared by southern Chile and Argentina?
    In what part of Spain did flamenco arise?
    What region do the Sámi live in?
    Which part of India and Pakistan do both dispute?
    Name the region between the Black Sea and the Caspian.
    lavender fields region france
    Which area of California is home to the tech industry?
    I can't think of the part of Turkey with the balloons and fairy chimneys.
    Which is drier, the Maghreb or the Levant?
    Could you tell me what part of Germany was its coal and steel heartland?
    Samoa and Tonga belong to which subregion of the Pacific?
    what area of the us gets the most tornadoes
    Which corner of Africa do Somalia and Djibouti occupy?
- dbpedia: dbo:HistoricalRegion
  wikidata: {Q1620908: historical region}
  questions: |
    Which historical region is Dracula associated with?
    What land lay between the Tigris and Euphrates?
    Which borderland did Hitler annex from Czechoslovakia in 1938?
    Besides Bohemia and Silesia, what makes up the Czech lands?
    old region around königsberg
    Name the territory France lost to Germany in 1871.
- dbpedia: dbo:HistoricalProvince
  wikidata: {Q182547: Roman province}
  questions: |
    Which Roman province did Pontius Pilate govern?
    What province did Trajan conquer north of the Danube?
    Name the Roman province that covered most of Portugal.
    roman provinces in north africa
    Londinium was the chief town of which province?
- dbpedia: dbo:NaturalRegion
  wikidata: {Q1970725: natural region}
  questions: |
    What semi-arid belt runs along the south of the Sahara?
    Which grassland do gauchos roam?
    Name the vast wetland shared by Brazil, Bolivia and Paraguay.
    highest plateau in the world
    Which plain do the wildebeest migrate across?
    What's that marshy area in Provence with the white horses?
- dbpedia: dbo:Continent
  wikidata: {Q5107: continent}
  questions: |
    What continent has no deserts?
    Which landmass has no permanent residents?
    Is Egypt in Africa or Asia?
    Where do llamas come from, which continent?
    largest continent
    Name the continents the equator crosses.
    Which is bigger, Europe or Antarctica?
    On what continent would you find the Kalahari?
    Could you tell me which continent has the most countries?
    I can never remember what continent Georgia counts as.
    The Andes run down which continent?
    This continent is home to sixty percent of humanity.
    list the seven continents
    What supercontinent broke up 200 million years ago?
    Which of the great landmasses did humans first evolve on?
    what continent is the country of Papua New Guinea part of
    Does Greenland belong to North America or Europe geographically?
    Which continent lies in all four hemispheres?
    My kid asks which continent tigers live on.
    driest inhabited continent
    In which continent is the river Orinoco?
    Which two continents does the Bering Strait separate?
- dbpedia: dbo:Island
  wikidata: {Q23442: island}
  questions: |
    Which island was Napoleon exiled to first?
    Where do Komodo dragons live besides Komodo?
    Which isle hosts the TT motorcycle races?
    What is the largest island in the Mediterranean?
    Which is bigger, Borneo or Madagascar?
    Is Palermo on Sicily or Sardinia?
    Where was Mandela imprisoned for eighteen years, off Cape Town?
    Where are the moai?
    Name the four main islands of Japan.
    greek island white houses blue domes
    I can't remember the island where the dodo lived.
    Could you tell me which island Jakarta is on?
    This island is divided between Indonesia, Malaysia and Brunei.
    Knossos is on which island?
    What does the Bass Strait separate from mainland Australia?
    List the Balearics.
    Which Hebridean isle is famous for peaty whisky?
    which island is the volcano teide on
    We want to party in Spain this summer. Which island has the big clubs?
    What piece of land do Haiti and the Dominican Republic share?
    Which island in the Indian Ocean is French and has an active volcano?
    most populous island
    Bali or Lombok, which lies further east?
    Where was the Minotaur's labyrinth?
    What rock in San Francisco Bay held Al Capone?
    On which island was Mamma Mia filmed?
    What landmass does the Statue of Liberty stand on?
    trying to find the caribbean island that's half dutch half french
    What's the biggest of the Channel Islands?
- dbpedia: dbo:Atoll
  wikidata: {Q42523: atoll}
  questions: |
    On which atoll did the US test the Castle Bravo bomb?
    What ring of coral hosts the US base in the Chagos?
    largest atoll in the world
    Name the atoll where France ran its nuclear tests.
    Kiribati's capital lies on which atoll?
    Which coral island in the Seychelles is home to giant tortoises?
- dbpedia: dbo:Territory
  wikidata: {Q161243: dependent territory}
  questions: |
    Which British overseas territory borders Spain?
    What US territory has Hagåtña as its capital?
    Name the dependencies of New Zealand.
    Which Canadian territory was created in 1999?
    french territories in the pacific
    Which Crown dependency has a parliament called Tynwald?
    Is Darwin in the Northern Territory or the Capital Territory?
    What possession did Britain hand back to China in 1997?
- dbpedia: dbo:Prefecture
  wikidata: {Q50337: prefecture of Japan}
  questions: |
    Which prefecture is Nikko in?
    What is Japan's southernmost prefecture?
    Naha is the capital of what?
    prefectures around mount fuji
    Name the prefecture hit by the 2011 nuclear accident.
    Is Yokohama in Kanagawa or Chiba?
- dbpedia: dbo:Canton
  wikidata: {Q23058: canton of Switzerland}
  questions: |
    Which canton is Zermatt in?
    What Swiss canton speaks Italian?
    Name the three founding cantons of Switzerland.
    last canton to let women vote
    Is Lausanne in Vaud or Valais?
    Where in Switzerland is Romansh official?
- dbpedia: dbo:Department
  wikidata: {Q6465: department of France}
  questions: |
    Which department is Bordeaux in?
    What French département has the number 13?
    List the departments of Brittany.
    Annecy is the prefecture of what?
    mont saint michel department
    Could you tell me which département Lascaux lies in?
- dbpedia: dbo:OverseasDepartment
  questions: |
    Which overseas department of France is in South America?
    What DOM has Fort-de-France as its capital?
    Name France's newest overseas department.
    french overseas departments indian ocean
    Cayenne is the seat of which overseas département?
- dbpedia: dbo:Arrondissement
  wikidata: {Q702842: municipal arrondissement}
  questions: |
    Which arrondissement is the Eiffel Tower in?
    What arrondissement covers the Latin Quarter?
    pere lachaise arrondissement
    Name the most populous arrondissement of Paris.
    Is the Marais in the 4th or the 9th?
- dbpedia: dbo:Municipality
  wikidata: {Q15284: municipality}
  questions: |
    Which municipality does Schiphol lie in?
    What commune is the Palace of Fontainebleau in?
    Name Sweden's largest municipality by area.
    Which comune surrounds Monte Cassino?
    municipalities of liechtenstein
    Could you tell me what kommune Legoland is in?
    Which municipalities merged to form Glarus Süd?
    What local authority area is Geiranger part of?
- dbpedia: dbo:District
  wikidata: {Q149621: district}
  questions: |
    Which district is Munnar in?
    What district of Nepal contains Everest?
    List the districts of Belize.
    largest district in india
    Sintra belongs to which Portuguese district?
    Which Landkreis is Neuschwanstein in?
    Can you tell me the district that Entebbe falls under?
- dbpedia: dbo:Regency
  questions: |
    Which regency of Bali is Ubud in?
    What kabupaten is Borobudur located in?
    list the regencies of west java
    Kuta belongs to which regency?
    Name the regency that covers Komodo.
- dbpedia: dbo:Diocese
  wikidata: {Q665487: diocese}
  questions: |
    Which diocese does Stratford-upon-Avon fall under?
    What see did Jorge Bergoglio hold before becoming pope?
    Name the oldest Catholic diocese in the United States.
    Which bishopric was Augustine in charge of?
    suffragan dioceses of cologne
    What archdiocese covers Hollywood?
- dbpedia: dbo:Parish
  questions: |
    Which church parish did Patrick Brontë serve?
    What parish was Shakespeare baptised in?
    List the parishes in the deanery of Oxford.
    oldest catholic parish in new york
    Can you tell me which parish John Vianney was priest of?
- dbpedia: dbo:Agglomeration
  wikidata: {Q1907114: metropolitan area}
  questions: |
    What's the largest metropolitan area in the world?
    Which conurbation includes Amsterdam, Rotterdam and Utrecht?
    What metro area is Fort Worth part of?
    biggest urban agglomeration in africa
    Name the urban area that takes in Osaka, Kobe and Kyoto.
- dbpedia: dbo:Street
  wikidata: {Q79007: street}
  questions: |
    Which avenue runs from Place de la Concorde to the Arc de Triomphe?
    Name the crooked street in San Francisco.
    Which London crossing is on a Beatles album cover?
    famous shopping street singapore
    What boulevard has the Walk of Fame?
    I can't remember that tree-lined promenade in Barcelona.
    The New York Stock Exchange stands on which street?
    Which is longer, Broadway or Fifth Avenue?
    Could you tell me where London's bespoke tailors are concentrated?
    What's the main drag in New Orleans's French Quarter?
- dbpedia: dbo:Place
  wikidata: {Q2221906: geographic location}
  questions: |
    What is the lowest point on land?
    Where is the hottest place on Earth?
    What's the deepest spot in the ocean?
    Where did Apollo 11 land?
    What are the top sights in Jordan?
    things to see near reykjavik
    Where does the Amazon begin?
    What landmarks are named after Queen Victoria?
    Where was Lucy's skeleton discovered?
    wettest place in the world
    Show me tourist attractions in Hanoi.
    Where can I see the northern lights?
    Where do monarch butterflies spend the winter?
    Where did Robinson Crusoe's real-life model get marooned?
    Where is Tutankhamun buried?
    Where do eels go to spawn?
