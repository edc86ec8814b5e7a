- dbpedia: dbo:Building
  wikidata: {Q41176: building}
  questions: |
    Which building did Jørn Utzon design?
    Where does the US president live?
    What houses the German parliament?
    What did Zaha Hadid build in Baku?
    Which five-sided office is the US military's headquarters?
    Name some buildings by Oscar Niemeyer.
    heaviest building in the world
    I can't remember the Prague building that looks like a dancing couple.
    Could you tell me what building Oswald fired from?
    Which house did Frank Lloyd Wright put over a waterfall?
    What's the official residence of the French president?
    This triangular New York landmark is named after a household appliance.
    Which is older, the Capitol or the White House?
    In which building was the Declaration of Independence signed?
    buildings designed by gaudi
    Which edifice has the largest unreinforced concrete dome?
    What was Elvis's mansion?
    Where does the Scottish Parliament meet?
    Which government block was bombed in Oklahoma City?
    What's that doughnut-shaped headquarters in Cupertino?
    What did Frank Gehry design in Los Angeles?
    Where does the UN General Assembly sit, which building?
    What did Renzo Piano and Richard Rogers build in Paris?
    Which office block is nicknamed the Walkie-Talkie?
    What's Brazil's presidential workplace?
    bauhaus buildings in dessau
    Tell me what Ceaușescu built in Bucharest.
    Which apartment block was John Lennon shot outside?
    What burned in Berlin in February 1933?
    Which London tower block caught fire in 2017?
    What's the Russian government's walled seat?
    Which villa is Le Corbusier's best known?
    What was put up in Hyde Park for the Great Exhibition?
    Where does New Zealand's cabinet work?
    Which landmarks did Christopher Wren design?
- dbpedia: dbo:ArchitecturalStructure
  wikidata: {Q811979: architectural structure}
  questions: |
    What structures did Gustave Eiffel build?
    What did the Romans build across northern England?
    Which man-made structure is the longest?
    What was put up for the 1958 Brussels World's Fair?
    List Brunel's engineering works.
    tallest structure before the eiffel tower
    Which aqueduct still stands in Segovia?
    What fortified line did France rely on in 1940?
    Name the Roman amphitheatre where gladiators fought.
    What has Santiago Calatrava designed?
- dbpedia: dbo:Skyscraper
  wikidata: {Q11303: skyscraper}
  questions: |
    What is the tallest building in the world?
    Which skyscraper did King Kong climb?
    What's the pointy glass high-rise by London Bridge?
    Which is taller, Taipei 101 or the Shanghai Tower?
    tallest building in africa
    Name the twin towers of Kuala Lumpur.
    What did the Empire State Building overtake in height?
    I forget the Chicago high-rise with the glass ledges.
    Could you tell me which supertall Tom Cruise scaled in Ghost Protocol?
    This London office tower is nicknamed after a pickle.
    List Hong Kong's highest skyscrapers.
    what was built at ground zero
- dbpedia: dbo:Tower
  wikidata: {Q12518: tower}
  questions: |
    Which tower was built for the 1889 World's Fair?
    What dominates Toronto's skyline?
    Name the tower that houses Big Ben.
    tallest tv tower japan
    Which is higher, the Space Needle or the Berlin Fernsehturm?
    I can't remember the medieval tower in Istanbul across the Golden Horn.
    What's the bell tower of Seville Cathedral?
    Which brick minaret in Delhi is the tallest of its kind?
- dbpedia: dbo:Lighthouse
  wikidata: {Q39715: lighthouse}
  questions: |
    Which lighthouse was a wonder of the ancient world?
    What's the oldest working lighthouse?
    Name the light Grace Darling rowed out from.
    striped lighthouse outer banks
    From which beacon did three keepers vanish in 1900?
    Which lighthouses did Robert Stevenson build?
- dbpedia: dbo:WaterTower
  questions: |
    Which water tower survived the Great Chicago Fire?
    What water tower in South Carolina looks like a peach?
    tallest water tower in europe
    Name the water tower that is Mannheim's landmark.
    Which Suffolk water tower is disguised as a cottage?
- dbpedia: dbo:Castle
  wikidata: {Q23413: castle}
  questions: |
    Where is Hamlet set, which castle?
    What's the royal family's Scottish home?
    Name the château built across the river Cher.
    white heron castle japan
    Which is older, Windsor or Edinburgh Castle?
    I can't remember the castle they market as Dracula's.
    Where do you kiss a stone to get the gift of the gab?
    List the castles Edward I built in Wales.
    This Saxon fortress held Allied officers who kept escaping.
    Where did Luther translate the New Testament in hiding?
    what crusader fortress still stands in syria
    What did Ludwig II build above Hohenschwangau?
    Which fortress guards the Crown Jewels?
    Which castle stood in for Hogwarts in the first films?
    loire châteaux
    Where was Mary Queen of Scots executed, which castle?
    Tell me the castle on Lake Geneva that Byron wrote about.
- dbpedia: dbo:HistoricBuilding
  wikidata: {Q16560: palace}
  questions: |
    Which palace has the Hall of Mirrors?
    Where did the Ottoman sultans live?
    What was the Dalai Lama's winter residence?
    Name the Habsburgs' summer palace.
    moorish palace granada
    Which stately home stands in for Downton Abbey?
    In which palace was Churchill born?
    Which is bigger, Versailles or Caserta?
    I forget the palace the Bolsheviks stormed.
    Where did the Ming emperors reside?
    Which historic house did Henry VIII take from Wolsey?
- dbpedia: dbo:CountrySeat
  questions: |
    What is the country seat of the Dukes of Devonshire?
    Which estate is the ancestral seat of the Spencers?
    Name the British prime minister's country retreat.
    marquess of bath family seat
    Which manor did the Rothschilds build in Buckinghamshire?
- dbpedia: dbo:Fort
  wikidata: {Q57821: fortification}
  questions: |
    At which fort did the American Civil War begin?
    Where does the US keep its gold?
    Name the sandstone fort where India's prime minister speaks each August.
    fort above jodhpur
    Which fort's bombardment inspired The Star-Spangled Banner?
    What fortress did the Romans besiege above the Dead Sea?
    Which citadel at Verdun fell without a fight?
- dbpedia: dbo:MilitaryStructure
  wikidata: {Q245016: military base}
  questions: |
    Which air base is the US hub in Germany?
    What secret Nevada installation is linked to UFOs?
    Where is Britain's nuclear submarine fleet based?
    largest naval base in the world
    Name the bunker complex inside a Colorado mountain.
    Which barracks do US Marines train at in South Carolina?
- dbpedia: dbo:Museum
  wikidata: {Q33506: museum, Q207694: art museum}
  questions: |
    Which museum has the Rosetta Stone?
    Where can I see The Night Watch?
    Which gallery owns Botticelli's Birth of Venus?
    What institution holds Guernica?
    Who has the bust of Nefertiti on display?
    most visited museum in the world
    Is The Starry Night at MoMA or the Met?
    Name the museums on Berlin's Museum Island.
    I can't remember the Paris museum in an old railway station.
    Could you tell me where Klimt's The Kiss is exhibited?
    This Stockholm attraction was built around a salvaged warship.
    Which collection includes Las Meninas?
    Which is bigger, the Hermitage or the Louvre?
    We've a day in Washington. Where do we go to see the Wright Flyer?
    art galleries in melbourne
    What London gallery occupies a former power station?
    Where is Michelangelo's David kept?
    Which museum did the architect I. M. Pei design in Doha?
    Where's the Hope Diamond displayed?
    Which Boston museum was robbed in 1990 and still shows the empty frames?
    The Girl with a Pearl Earring is housed in the ____.
    Who exhibits the Elgin Marbles?
    Where are Tutankhamun's treasures shown?
    What's the spiral gallery on Fifth Avenue?
    Where do I find Sue the T. rex?
    Which Madrid gallery has the most Goyas?
    science museums in munich
    Tell me where Monet's giant water lilies hang.
    Where is the Aztec sun stone on view?
    Which attraction is full of wax celebrities?
    Who owns Van Gogh's Sunflowers in London?
    Where's American Gothic hanging?
    Which Tasmanian museum was founded by a gambler?
- dbpedia: dbo:Library
  wikidata: {Q7075: library}
  questions: |
    Which library is the largest in the world?
    Where is the Book of Kells kept?
    What's Oxford's main research library?
    Name the ancient library that burned in Egypt.
    national library of france
    Which holds more items, the British Library or the Library of Congress?
    I forget the New York library with the two stone lions.
    Where can scholars consult the Codex Vaticanus?
- dbpedia: dbo:Hospital
  wikidata: {Q16917: hospital}
  questions: |
    In which hospital was the first heart transplant done?
    Where was JFK taken after he was shot?
    Which London hospital gets the Peter Pan royalties?
    Name the clinic where Fleming discovered penicillin.
    biggest hospital in berlin
    Could you tell me where Prince George was delivered?
    Which medical centre is ranked first in the US?
    What asylum did Van Gogh check himself into?
    Which is older, Guy's or Barts?
    teaching hospitals in toronto
- dbpedia: dbo:Hotel
  wikidata: {Q27686: hotel}
  questions: |
    Which hotel inspired The Shining?
    What's the sail-shaped place to stay in Dubai?
    Where was the Singapore Sling invented?
    Name the Las Vegas resort with the dancing fountains.
    oldest hotel in the world
    Where did Coco Chanel live for thirty years in Paris?
    Which is older, the Savoy or Claridge's?
    I can't remember the hotel in Lost in Translation.
    At which motel was Martin Luther King shot?
    Where did John and Yoko hold their Montreal bed-in?
    five star hotels in marrakech
- dbpedia: dbo:Restaurant
  wikidata: {Q11707: restaurant}
  questions: |
    Which restaurant does René Redzepi run?
    Where did Ferran Adrià cook?
    What's the oldest eatery in Madrid?
    Name Heston Blumenthal's place in Bray.
    three michelin star restaurants tokyo
    Which deli is in When Harry Met Sally?
    I forget the Paris café where Sartre wrote.
    Could you tell me where Massimo Bottura is chef?
    Which diner's front appears in Seinfeld?
- dbpedia: dbo:Prison
  wikidata: {Q40357: prison}
  questions: |
    Which prison was stormed on 14 July 1789?
    Where did Oscar Wilde serve his sentence?
    At which penitentiary did Johnny Cash record in 1968?
    Name the jail where Rudolf Hess was the last inmate.
    supermax prison colorado
    Where is El Chapo locked up?
    Which gaol were the Easter Rising leaders shot in?
    Was it Sing Sing or Attica that had the 1971 riot?
- dbpedia: dbo:Casino
  wikidata: {Q133215: casino}
  questions: |
    Which casino does Bond visit in GoldenEye?
    What's the biggest casino in Macau?
    Name the gambling house Bugsy Siegel opened.
    oldest casino in the world
    Which casinos get robbed in Ocean's Eleven?
- dbpedia: dbo:ShoppingMall
  wikidata: {Q31374404: shopping mall}
  questions: |
    What is the biggest mall in America?
    Which shopping centre has an indoor ski slope?
    Name the glass-roofed arcade next to Milan's cathedral.
    malls in kuala lumpur
    Which is larger, West Edmonton Mall or Dubai Mall?
    Where was Dawn of the Dead shot, which mall?
- dbpedia: dbo:Factory
  wikidata: {Q83405: factory}
  questions: |
    Which plant builds the Boeing 777?
    In what factory did Ford start the moving assembly line?
    Name the Turin car works with a test track on the roof.
    tesla plant near berlin
    Which steelworks is the largest in Wales?
- dbpedia: dbo:Church
  wikidata: {Q16970: church building, Q2977: cathedral}
  questions: |
    Which cathedral caught fire in April 2019?
    What has been under construction in Barcelona since 1882?
    Where was Thomas Becket murdered?
    Which church has the tallest steeple?
    Name the onion-domed church on Red Square.
    largest basilica in the world
    Where did Charles and Diana marry?
    Which chapel's ceiling did Michelangelo paint?
    Which is taller, Cologne Cathedral or Ulm Minster?
    I can't remember the church where French kings were crowned.
    On whose door did Luther nail his theses, which church?
    List Wren's churches in the City.
    Could you tell me where the Turin Shroud is kept?
    What's the rocket-shaped place of worship in Reykjavik?
    What did Brunelleschi put a dome on?
    Which cathedral do Camino pilgrims finish at?
    Where was Bach cantor?
    What was rebuilt in Dresden in 2005?
    stave churches norway
    Tell me the basilica on top of Montmartre.
- dbpedia: dbo:Mosque
  wikidata: {Q32815: mosque}
  questions: |
    Which mosque surrounds the Kaaba?
    What's the mud-brick mosque in Mali?
    Name Sinan's masterpiece in Edirne.
    largest mosque in southeast asia
    Which masjid did Shah Jahan build in Delhi?
    Where is the Prophet's tomb in Medina?
    Which is older, the Blue Mosque or the Süleymaniye?
- dbpedia: dbo:Temple
  wikidata: {Q44539: temple}
  questions: |
    Which temple crowns the Acropolis?
    What's on the flag of Cambodia?
    Name the holiest gurdwara of the Sikhs.
    golden pavilion kyoto
    Which Buddhist monument in Java is the world's largest?
    I forget the Egyptian temple that was moved for the Aswan dam.
    Which wat has the reclining Buddha?
    Which is older, Karnak or Luxor Temple?
    Where is the Rath Yatra chariot festival centred, which mandir?
- dbpedia: dbo:Shrine
  wikidata: {Q697295: shrine}
  questions: |
    Which shrine has thousands of red gates?
    What Shinto sanctuary is rebuilt every twenty years?
    Name the controversial Tokyo shrine to the war dead.
    floating torii shrine
    Which shrine do pilgrims visit in Mashhad?
- dbpedia: dbo:Synagogue
  wikidata: {Q34627: synagogue}
  questions: |
    What is the largest synagogue in Europe?
    Which shul is said to hide the Golem in its attic?
    oldest synagogue in the usa
    Name the synagogue on Djerba.
    In which synagogue was the Cairo Geniza found?
- dbpedia: dbo:Monastery
  wikidata: {Q44613: monastery}
  questions: |
    Which monastery clings to a cliff in Bhutan?
    Where did kung fu monks originally train?
    Name the monastery at the foot of Mount Sinai.
    famous monastery bulgaria
    Which convent has Leonardo's Last Supper?
    What lamasery do trekkers pass on the way to Everest?
- dbpedia: dbo:Abbey
  wikidata: {Q160742: abbey}
  questions: |
    What Benedictine house was bombed in Italy in 1944?
    Name the ruined abbey in Wordsworth's poem.
    trappist abbeys that brew beer
    Which abbey did Columba found?
- dbpedia: dbo:ReligiousBuilding
  wikidata: {Q24398318: religious building}
  questions: |
    What is the largest religious building in the world?
    Which place of worship has been a church, a mosque and a museum?
    Name the holy sites in Jerusalem's Old City.
    houses of worship designed by le corbusier
    What sacred building in Delhi is shaped like a lotus?
- dbpedia: dbo:Stadium
  wikidata: {Q483110: stadium}
  questions: |
    Where do Borussia Dortmund play their home games?
    What is Liverpool's home ground?
    Which ballpark has the Green Monster?
    Which holds more people, Wembley or Camp Nou?
    biggest stadium in the world
    Name the venue known as the Bird's Nest.
    I can't remember where the Packers play.
    Could you tell me the ground the two Milan clubs share?
    This ground is nicknamed the Theatre of Dreams.
    What's the home of Welsh rugby?
    List the venues of the 2022 World Cup.
    where did arsenal play before the emirates
    Boca Juniors host matches at the ____.
    Which stadium did the band Queen play Live Aid at?
    Going to see Celtic on Saturday, what's their ground?
    Is the Super Bowl's most frequent venue the Superdome or the Rose Bowl?
    ajax home stadium
    What field do the Cubs call home?
    Where was Maradona's Hand of God goal scored, which venue?
    Where do Flamengo play?
    What's Bayern's home?
    Where was the 1966 World Cup final played?
    Which ground do the All Blacks almost never lose at?
    Where do the Dodgers play ball?
    galatasaray ground
    Tell me where Jesse Owens won his golds, the venue.
    Which venue hosted two World Cup finals in Mexico?
    What did West Ham leave in 2016?
    At which ground did the 1989 crush happen?
    Anfield or Goodison, which opened first?
    Where are the Gaelic football finals held?
- dbpedia: dbo:Arena
  wikidata: {Q641226: arena}
  questions: |
    Where do the Knicks play?
    Which arena is home to the Montreal Canadiens?
    What did the Millennium Dome become?
    largest indoor arena in europe
    Name the Tokyo hall where Cheap Trick recorded their live album.
    Which rink do the Maple Leafs use?
    Is the Bulls' home the United Center or TD Garden?
- dbpedia: dbo:CricketGround
  wikidata: {Q682943: cricket field}
  questions: |
    Which ground is called the home of cricket?
    Where is the Boxing Day Test played?
    Name Kolkata's cricket venue.
    surrey home ground
    At which oval did Lara score 400?
    Which is bigger, the MCG or the SCG?
- dbpedia: dbo:RaceTrack
  wikidata: {Q2338524: motorsport racing track}
  questions: |
    Which circuit is known as the Green Hell?
    Where is the British Grand Prix run?
    At what track did Senna die?
    longest f1 circuit
    Name the speedway called the Brickyard.
    Which is faster, Monza or Spa?
    What circuit has the Corkscrew?
- dbpedia: dbo:Racecourse
  wikidata: {Q11822917: horse racing venue}
  questions: |
    Where is the Grand National run?
    Which track hosts the Kentucky Derby?
    Name the course of the Melbourne Cup.
    prix de l'arc de triomphe racecourse
    Is the Derby held at Epsom or Ascot?
- dbpedia: dbo:GolfCourse
  wikidata: {Q1048525: golf course}
  questions: |
    Where is the Masters played?
    Which links is called the home of golf?
    What course has the island green 17th?
    open championship courses in scotland
    Name the clifftop course on the Monterey Peninsula.
    Which is older, Muirfield or Carnoustie?
- dbpedia: dbo:SkiResort
  wikidata: {Q130003: ski resort}
  questions: |
    Which ski resort hosts the Hahnenkamm race?
    Where were the alpine events of the 2010 Olympics skied?
    Name the highest resort in the French Alps for skiing.
    best powder resort hokkaido
    Which has more pistes, Verbier or St. Anton?
    Where can I go skiing near Santiago?
- dbpedia: dbo:SkiArea
  questions: |
    What's the largest linked ski area in the world?
    Which ski domain includes Tignes?
    ski areas in the dolomites
    Name the lift network joining Avoriaz and Champéry.
    What ski circuit is Méribel part of?
- dbpedia: dbo:SportFacility
  wikidata: {Q1076486: sports venue}
  questions: |
    Where is the French Open played?
    Which velodrome was used at London 2012?
    Name the venue of the World Snooker Championship.
    olympic swimming venue beijing
    What ski jump overlooks Oslo?
    Where do Real Madrid train?
- dbpedia: dbo:Theatre
  wikidata: {Q24354: theatre}
  questions: |
    Which theatre was Lincoln shot in?
    Where were Shakespeare's plays staged on Bankside?
    What's Milan's opera house?
    Name the Moscow home of the famous ballet.
    opera house in the amazon
    Which playhouse has run The Mousetrap since 1974?
    Where is the Phantom said to haunt?
    Where are the Oscars handed out?
    Which is older, La Fenice or San Carlo?
- dbpedia: dbo:Venue
  wikidata: {Q18674739: event venue, Q8719053: music venue}
  questions: |
    Where are the Proms held?
    Which Liverpool club did the Beatles start out in?
    What concert hall hosts Vienna's New Year concert?
    Name the New York club where punk began.
    open air amphitheatre near denver
    I can't remember the Berlin techno club with the strict door.
    Where was the Grand Ole Opry broadcast from until 1974?
    Which Paris cabaret has a red windmill?
- dbpedia: dbo:Zoo
  wikidata: {Q43501: zoo}
  questions: |
    Which zoo was Knut the polar bear raised in?
    What is the oldest zoo in the world?
    Where did Harambe live?
    zoos with giant pandas in europe
    Name the wildlife park Steve Irwin ran.
    Which aquarium in the US keeps whale sharks?
    Which is bigger, San Diego Zoo or the Bronx Zoo?
- dbpedia: dbo:Airport
  wikidata: {Q1248784: airport, Q644371: international airport}
  questions: |
    Which airport is the busiest in the world?
    What's Emirates' hub?
    Which airport has the code ORD?
    Which is closer to central London, Gatwick or Stansted?
    nearest airport to positano
    Name the airports serving Tokyo.
    I can't remember the airport with the indoor waterfall.
    Could you tell me where KLM is based, which airport?
    This Caribbean runway has jets skimming a beach.
    What replaced Kai Tak?
    Which airfield did the Berlin Airlift mainly use?
    We're going skiing in Zermatt. Where should we land?
    Which airport is named after the composer Chopin?
    lufthansa hubs
    Is Newark or JFK bigger?
    Where did the Concorde that crashed take off from?
    What's the highest commercial airport?
    Where does Singapore Airlines operate from?
    Which airport is LHR?
    Which airport do Everest trekkers fly into?
    What serves Reykjavik for international flights?
    Which Berlin airport opened nine years late?
    airports in sicily
    Tell me Delta's main hub.
    Where did Israeli commandos rescue hostages in 1976, which airport?
    Orly or Charles de Gaulle, which is nearer the centre?
    Which Japanese airport sits on a sinking artificial island?
- dbpedia: dbo:Port
  wikidata: {Q44782: port}
  questions: |
    What is the busiest container port?
    Which harbour did Japan attack in December 1941?
    Name the port that serves Athens.
    largest seaport in africa
    Which handles more cargo, Antwerp or Hamburg?
    Where do cruise ships dock for Rome?
    What deep-water terminal did China build in Pakistan?
- dbpedia: dbo:RailwayStation
  wikidata: {Q55488: railway station}
  questions: |
    Where is Platform 9¾?
    What's the busiest railway station in the world?
    Name the New York terminal with the starry ceiling.
    highest train station in europe
    Do trains to Marseille go from Gare de Lyon or Gare du Nord?
    I forget the Mumbai terminus that's a World Heritage Site.
    Where do I get off the train for the Eden Project?
    Which London terminus gave a bear his name?
    What stops does the Glacier Express make?
- dbpedia: dbo:MetroStation
  wikidata: {Q928830: metro station}
  questions: |
    What's the nearest tube stop to the British Museum?
    Which metro station is the deepest?
    Where do I get off the subway for Yankee Stadium?
    metro stop for the colosseum
    Name the termini of the Victoria line.
    Which Moscow underground station is known for its ceiling mosaics?
- dbpedia: dbo:TramStation
  questions: |
    Which tram stop is closest to the Rijksmuseum?
    Where does Lisbon's tram 28 terminate?
    tram stop for old trafford cricket ground
    Name the last stop on the Edinburgh tram.
    Which Luas stop serves the Guinness Storehouse?
- dbpedia: dbo:RailwayLine
  wikidata: {Q728937: railway line}
  questions: |
    Which railway links Moscow and Vladivostok?
    What tube line is coloured brown?
    Name the first inter-city railway.
    highest railway in the world
    Which line do I take from Heathrow to Paddington?
    What route crosses the Glenfinnan Viaduct?
    Which is longer, the Central line or the Northern line?
    What high-speed line joins Tokyo and Osaka?
    Which railway did Lawrence of Arabia keep blowing up?
- dbpedia: dbo:Road
  wikidata: {Q34442: road}
  questions: |
    What motorway circles London?
    Which Roman road led to Brindisi?
    Name the route that runs from Alaska to Argentina.
    longest interstate
    What road hugs the coast past the Twelve Apostles?
    Which is longer, the M1 or the M6?
    I can't remember the Romanian mountain road from Top Gear.
    Could you tell me which freeway links Los Angeles and Las Vegas?
    What do I drive on to get all round Iceland?
    Which highway crosses the Khunjerab pass?
    main road from sydney to melbourne
- dbpedia: dbo:RoadJunction
  questions: |
    Which interchange is called Spaghetti Junction?
    What roundabout in Swindon is made of five smaller ones?
    busiest pedestrian intersection tokyo
    Name the junction where the M25 meets the M4.
    At which interchange do the 105 and 110 cross in Los Angeles?
- dbpedia: dbo:Bridge
  wikidata: {Q12280: bridge}
  questions: |
    What crosses the Grand Canal at its narrowest point?
    What span connects Denmark and Sweden?
    Name the viaduct Norman Foster designed in France.
    longest suspension bridge
    Which is older, Tower Bridge or the Brooklyn Bridge?
    I can't remember the bridge that wobbled itself apart in 1940.
    Could you tell me what's nicknamed the Coathanger?
    This Ottoman arch in Mostar was destroyed in 1993.
    List the bridges over the Bosphorus.
    Which crossing were Cold War spies exchanged on?
    what collapsed in genoa in 2018
    Which bridge over the river Vltava is lined with statues?
    What do I drive over to reach Prince Edward Island?
    What links Buda and Pest with lions at each end?
    Which Florence crossing is lined with jewellers?
    What carries trains over the Firth of Forth?
    What did the Dali container ship knock down?
    bridge too far arnhem
    Tell me what joins Hong Kong to Macau.
    Which span did John Roebling design in Cincinnati?
    What was sold and rebuilt in Arizona?
- dbpedia: dbo:Tunnel
  wikidata: {Q44377: tunnel}
  questions: |
    Which tunnel links England and France?
    What did the Brunels dig under the Thames?
    longest tunnel in the world
    Name the wartime tunnels near Saigon.
    Which passage kept besieged Sarajevo supplied?
- dbpedia: dbo:RailwayTunnel
  wikidata: {Q1311958: railway tunnel}
  questions: |
    Which rail tunnel joins Honshu and Hokkaido?
    What's the longest railway tunnel in the Alps?
    train tunnel under the bosphorus
    Name the rail tunnel between Brig and Domodossola.
    Which is longer, the Lötschberg base tunnel or the Gotthard?
- dbpedia: dbo:RoadTunnel
  wikidata: {Q2354973: road tunnel}
  questions: |
    What is the longest road tunnel?
    Which tunnel do you drive through from Chamonix to Courmayeur?
    car tunnels under the hudson
    Name the underpass where Diana crashed.
    Which motorway tunnel links Tyrol and Vorarlberg?
- dbpedia: dbo:WaterwayTunnel
  questions: |
    What is Britain's longest canal tunnel?
    Which tunnel carries the Canal du Midi through a hill?
    canal tunnels on the trent and mersey
    Name the ship tunnel planned in Norway.
    Which boat tunnel near Marseille collapsed in 1963?
- dbpedia: dbo:Dam
  wikidata: {Q12323: dam}
  questions: |
    What created Lake Nasser?
    Name the dam shared by Brazil and Paraguay.
    tallest dam in the world
    Which dams did 617 Squadron attack?
    What has Ethiopia built on the Blue Nile?
    Which generates more, Three Gorges or Itaipu?
    What does Bond bungee off in GoldenEye?
- dbpedia: dbo:Dike
  questions: |
    Which dike closed off the Zuiderzee?
    What causeway separates the IJsselmeer from the Markermeer?
    longest sea dyke in the world
    Name the levee around Lake Okeechobee.
    Which seawall did South Korea finish in 2010?
- dbpedia: dbo:Lock
  wikidata: {Q105731: lock}
  questions: |
    Which locks lift ships to Gatun Lake?
    What's the biggest sea lock in the world?
    Name the flight of locks at Devizes.
    locks between lake superior and huron
    Which staircase lock is near Fort William?
- dbpedia: dbo:PowerStation
  wikidata: {Q159719: power station}
  questions: |
    Which power station is on the cover of Pink Floyd's Animals?
    What is Britain's largest generating plant?
    Name the huge solar plant near Ouarzazate.
    biggest coal plant in europe
    Which geothermal plant feeds the Blue Lagoon?
    What offshore wind farm produces the most electricity?
- dbpedia: dbo:NuclearPowerStation
  wikidata: {Q134447: nuclear power plant}
  questions: |
    Where was America's worst reactor accident?
    What's the largest atomic power station in Europe?
    nuclear plants in finland
    Name the first commercial nuclear station in Britain.
    Which plant was Pripyat built to serve?
- dbpedia: dbo:LaunchPad
  wikidata: {Q1353183: launch pad}
  questions: |
    Which pad did Apollo 11 lift off from?
    What launch complex did Gagarin use?
    spacex launch pads in florida
    Name the pad where the Apollo 1 fire happened.
    From which launch site does Ariane 6 fly?
- dbpedia: dbo:Square
  wikidata: {Q174782: square}
  questions: |
    Which square is in front of the Kremlin?
    Where does the ball drop on New Year's Eve?
    What piazza hosts the Palio?
    Name the Cairo plaza at the heart of the 2011 protests.
    main square marrakech
    Which is bigger, Tiananmen or the Zócalo?
    Where was Louis XVI guillotined, which square?
    I forget the London square with the lions.
- dbpedia: dbo:Gate
  wikidata: {Q82117: city gate}
  questions: |
    Which gate is the symbol of Berlin?
    What blue-tiled entrance to Babylon is in the Pergamon Museum?
    Name the gates of Jerusalem's Old City.
    roman gate in trier
    Which gateway in Seoul burned down in 2008?
- dbpedia: dbo:Pyramid
  wikidata: {Q12516: pyramid}
  questions: |
    Which pyramid is the oldest in Egypt?
    What did Imhotep build at Saqqara?
    largest pyramid by volume
    Name the pyramid at Chichén Itzá with the serpent shadow.
    Which is taller, Khufu's or Khafre's?
- dbpedia: dbo:RollerCoaster
  wikidata: {Q204832: roller coaster}
  questions: |
    What is the fastest roller coaster?
    Which wooden coaster is at Coney Island?
    Name the ride at Alton Towers with fourteen inversions.
    tallest coaster in japan
    Which is faster, Formula Rossa or Kingda Ka?
    What's the indoor thrill ride in Tomorrowland?
- dbpedia: dbo:WaterRide
  questions: |
    Which log flume did Disney retheme for Tiana?
    What's the tallest water slide?
    river rapids ride at alton towers
    Name the Viking boat ride at Blackpool that soaks everybody.
    Which splash ride at Universal has dinosaurs?
- dbpedia: dbo:AmusementParkAttraction
  questions: |
    Which Disneyland ride became a Johnny Depp film?
    What attraction has the singing dolls?
    Name the haunted drop ride at Hollywood Studios.
    rides at epcot
    Which ride has 999 happy haunts?
- dbpedia: dbo:Windmill
  wikidata: {Q38720: windmill}
  questions: |
    Which windmill stands in the middle of Leiden?
    What's the tallest traditional windmill?
    oldest working windmill england
    Name the Montmartre mill Renoir painted.
    Which mill at Zaanse Schans grinds pigments?
- dbpedia: dbo:Watermill
  wikidata: {Q185187: watermill}
  questions: |
    Which watermill did Constable's father own?
    What water-powered mill did Arkwright build in Derbyshire?
    working watermills in norfolk
    Name the sawmill where California gold was found.
    Which tide mill still grinds flour in Suffolk?
- dbpedia: dbo:RestArea
  questions: |
    Which motorway services in Cumbria has a farm shop?
    What was Britain's first service station on the M1?
    rest stops on the new jersey turnpike
    Name the world's largest truck stop.
    Where can I pull in for a break on the M5 near Gloucester?
