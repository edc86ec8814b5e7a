- dbpedia: dbo:River
  wikidata: {Q4022: river}
  questions: |
    What runs through the middle of Budapest?
    What does the Ponte Vecchio span?
    Which waterway forms the border between Texas and Mexico?
    What did Caesar cross in 49 BC?
    What carved the Grand Canyon?
    What does the Aswan Dam hold back?
    Which is longer, the Volga or the Danube?
    Is Rome on the Tiber or the Po?
    longest river in asia
    Name the tributaries of the Rhine.
    What river does Lake Victoria drain into?
    I can't remember the river that goes through Seville.
    Varanasi stands on the banks of what?
    This river is known as China's Sorrow.
    What does the Missouri flow into?
    Which rivers meet at Koblenz?
    what river is glasgow on
    On whose banks was Jesus baptised?
    List the rivers of Punjab.
    Which watercourse feeds the Dead Sea?
    What did Washington cross on Christmas night 1776?
    We're taking a cruise from Porto through the vineyards. What river is that?
    Which river crosses the equator twice?
    Was it the Hudson or the East River that Sully landed on?
    What do Huck and Jim raft down?
    Which river rises in Tibet, passes six countries and ends in Vietnam?
    What's the biggest tributary of the Amazon?
    Which stream of water separates Buda from Pest?
    The Boat Race is rowed on the ____.
    Do you know what flows under the Brooklyn Bridge?
    Which river does the city of Perth sit on?
    What drains Lake Baikal?
    Tell me Australia's longest river.
    which rivers empty into the caspian sea
    What is the Saône a tributary of?
    trying to find the river in the film about the bridge built by prisoners in thailand
    What marks the frontier between Germany and Poland?
    Which river carries the most water?
    Seine vs Loire, which is longer
    What waterway do the bateaux mouches sail on?
    Which river does the Kariba dam block?
    Give me all rivers that flow through Zambia.
    What irrigates Egypt?
    Which river was the Battle of Verdun fought along?
    What flows past Vienna, Bratislava and Belgrade?
    What does the Kamchatka town of Yelizovo stand on?
    Which river do Hindus hold most sacred?
    What separates Indiana from Kentucky?
    What is Shanghai's Bund alongside?
    Tell me which river Niamey is on.
    What feeds the Aral Sea?
    Which river caught fire in Cleveland?
    What did Lewis and Clark follow to the Pacific?
    Into what does the Cam flow?
    What's the main waterway of Myanmar?
    Lorelei sits above what?
    Would you know what runs under Pont d'Avignon?
    Which river forms the Iguazu Falls and then joins the Paraná?
    Kyiv straddles which river?
    what do you punt on in oxford
- dbpedia: dbo:Lake
  wikidata: {Q23397: lake}
  questions: |
    Which lake is the deepest in the world?
    Where is Nessie supposed to live?
    What body of fresh water is Chicago on?
    Which loch is the largest by area?
    What reservoir did the Hoover Dam create?
    Which is bigger, Superior or Huron?
    highest navigable lake
    What lake does the Blue Nile flow out of?
    Could you tell me which lake Bellagio is on?
    I forget the lake where George Clooney has his villa.
    Montreux lies on the shore of what?
    This lake is shared by Uganda, Kenya and Tanzania.
    Is Toronto on Lake Erie or Lake Ontario?
    which lake does the river rhine pass through
    What do the Uros build their floating islands on?
    pink lake australia
    Which mere is the biggest in England?
    We're off to Hungary, what's the big lake everybody swims in?
    List the crater lakes of Indonesia.
    Where did the Edmund Fitzgerald sink?
    What pond did Thoreau live beside?
    Which lake on the border of California and Nevada is known for skiing?
    What's the largest lake in Central America?
    Which lake is the town of Queenstown built on?
    What's Geneva on the shore of?
    Which lake lies between Peru and Bolivia?
    What does the Angara drain?
    Where did Donald Campbell crash Bluebird?
    Which lake released a deadly gas cloud in Cameroon?
    biggest lake in japan
    What's the freshwater body Jesus is said to have walked on?
    Tell me the lake with the island church in Slovenia.
    Which reservoir in Ghana is the largest by area?
    What water does Srinagar moor its houseboats on?
    Garda or Maggiore, which is deeper?
    What did the Road of Life cross to reach Leningrad?
- dbpedia: dbo:Sea
  wikidata: {Q165: sea}
  questions: |
    What does the Danube empty into?
    What did Moses part?
    Which sea has no coastline?
    What separates Britain from Norway?
    Is Antalya on the Aegean or the Mediterranean?
    saltiest sea
    Name the seas around Turkey.
    Which waters lie between Australia and New Zealand?
    Could you tell me what sea Riga is on?
    Jamaica is surrounded by which sea?
    I can't remember the sea the Suez Canal links to the Med.
    Which is deeper, the Baltic or the North Sea?
    This sea is named after the father of Theseus.
    what sea is the island of Bornholm in
    Which sea does the river Don flow into?
    What do you swim in at Sharm el-Sheikh?
    The Great Barrier Reef is in the ____.
    What lies between Alaska and Kamchatka?
    list the seas named after colours
    What does the Volga flow into?
    What's between Korea and China?
    Where can you float without swimming, in Jordan?
    Which sea is Sochi on?
    What do you sail across from Holyhead to Dublin?
    sea north of iran
    What washes the west coast of India?
    Tell me which sea the Crimean bridge closes off.
- dbpedia: dbo:Ocean
  wikidata: {Q9430: ocean}
  questions: |
    Which ocean is the deepest?
    What did Lindbergh fly across?
    What ocean are the Maldives in?
    Is Fiji in the Pacific or the Indian Ocean?
    Name the oceans that touch Canada.
    The Congo drains into which ocean?
    What lies between Africa and Australia?
    Could you tell me which ocean the Mariana Trench is in?
    Which ocean surrounds Antarctica?
    What did the Kon-Tiki cross?
    This ocean got its name from Magellan.
    Which is saltier, the Atlantic or the Pacific?
    I forget which oceans the Panama Canal joins.
    What vast water is the North Pole in the middle of?
- dbpedia: dbo:Bay
  wikidata: {Q39594: bay}
  questions: |
    Which bay has the highest tides?
    What gulf does the Mississippi flow into?
    Name the Vietnamese bay with the limestone pillars.
    Where did Captain Cook first land in Australia?
    largest bay in the world
    What inlet is Baltimore on?
    Sugarloaf Mountain overlooks which bay?
    Which gulf separates Sweden from Finland?
    I can't recall the Cuban bay of the failed 1961 invasion.
    Which is larger, Hudson Bay or the Bay of Biscay?
    what cove was the beach with dicaprio filmed in
- dbpedia: dbo:BodyOfWater
  wikidata: {Q37901: strait}
  questions: |
    Which strait separates Spain from Morocco?
    What divides the European and Asian sides of Istanbul?
    What lies between New Zealand's North and South Islands?
    Name the narrow passage at the mouth of the Persian Gulf.
    strait between sumatra and malaysia
    What do you cross going from Calabria to Sicily?
    Which channel did Matthew Webb swim?
    Could you tell me which sound the bridge from Copenhagen to Malmö crosses?
- dbpedia: dbo:BodyOfWater
  wikidata: {Q15324: body of water}
  questions: |
    What body of water does the Jordan end in?
    Which bodies of water border Iran?
    What does the Chobe drain into?
    What water is Odesa on?
    Where does the Orange River empty?
    mouth of the yukon river
    Which fjord is the longest in Norway?
    What lagoon is Lagos built around?
    Name the waters surrounding Sri Lanka.
    What stretch of water does the Staten Island ferry cross?
- dbpedia: dbo:Canal
  wikidata: {Q12284: canal}
  questions: |
    What did the Ever Given block?
    What man-made waterway joins Albany and Buffalo?
    longest canal in china
    Name the cut that separates the Peloponnese from the mainland.
    Which is longer, Suez or Panama?
    I forget the Ottawa waterway people skate on.
    Ships get from the North Sea to the Baltic via what shortcut?
- dbpedia: dbo:Creek
  wikidata: {Q47521: 'stream'}
  questions: |
    Which creek runs through Washington DC's big park?
    What brook was gold first found in during the Klondike rush?
    Name the creek that feeds Havasu Falls.
    creeks flowing into lake tahoe
    What small stream gave its name to the 1862 battle at Sharpsburg?
- dbpedia: dbo:Mountain
  wikidata: {Q8502: mountain}
  questions: |
    What is the highest mountain in Africa?
    What did Hillary and Tenzing climb?
    Which peak towers over Zermatt?
    What's the highest point of Wales?
    Where did the Greek gods live?
    Where is Noah's Ark said to have come to rest?
    Denali or Aconcagua, which is higher?
    highest peak in the carpathians
    Name the Seven Summits.
    Could you tell me which mountain is on the Toblerone box?
    I can't remember the flat-topped mountain above Cape Town.
    This summit is the farthest from the Earth's centre.
    Moses received the commandments on what?
    Which eight-thousander was climbed first?
    List the Munros on Skye.
    What has four presidents' faces carved into it?
    which mountain in the range of the alps has a notorious north face
    What's the tallest summit in New Zealand?
    We're in Chamonix and there's a huge white dome above us. What is it?
    Which sacred peak in Tibet has never been climbed?
    What hill does Christ the Redeemer stand on?
    Was it Everest or Annapurna where Mallory vanished?
    tallest mountain turkey
    Which fell is England's highest?
    What's the second highest in North America after Denali?
    Which mountain did Cézanne paint over and over?
    Give me the peaks over 4000 m in Morocco.
    What summit in Borneo do tourists climb for sunrise?
    Which mountain on the border of two countries is the highest in the Pyrenees' French side?
    What's the roof of Japan?
    What is Germany's highest point?
    Which peak is nicknamed the Savage Mountain?
    What did Whymper first climb in 1865?
    What's on Armenia's coat of arms but stands in Turkey?
    highest point in antarctica
    Which peak do Irish pilgrims climb barefoot?
    Tell me Scotland's tallest.
    What's the Paramount logo's real-life summit supposed to be?
    Which granite monolith did Alex Honnold free solo?
    What stands behind Machu Picchu in all the photos?
    Slovenia's flag shows which peak?
    Would you know the loftiest top in the Caucasus?
    What did Maurice Herzog summit in 1950?
    Which of the Tatras is the tallest?
- dbpedia: dbo:MountainRange
  wikidata: {Q46831: mountain range}
  questions: |
    Which range divides Europe from Asia?
    What mountains did Hannibal cross?
    What chain forms the backbone of Italy?
    longest mountain range
    Which range is the mountain Toubkal part of?
    Which are older, the Appalachians or the Rockies?
    Name the mountains K2 belongs to.
    Could you tell me what range Elbrus is in?
    I forget the hills along India's west coast.
    Zakopane sits at the foot of which mountains?
    This cordillera runs through seven South American countries.
    list the ranges of iran
    Is Mount Whitney in the Cascades or the Sierra Nevada?
    what massif are the three peaks of lavaredo in
    Which highlands lie between Lesotho and KwaZulu-Natal?
- dbpedia: dbo:Volcano
  wikidata: {Q8072: volcano, Q169358: stratovolcano}
  questions: |
    What erupted in 2010 and grounded flights over Europe?
    What blew up in 1883 between Java and Sumatra?
    Which volcano looms over Catania?
    most active volcano hawaii
    Which is taller, Etna or Stromboli?
    Name the volcanoes near Mexico City.
    What eruption site caused the year without a summer?
    Could you tell me which volcano exploded in Washington State in 1980?
    I can't remember that perfect cone in the Philippines.
    This stratovolcano last erupted in 1707 and dusted Edo with ash.
    list active volcanoes in guatemala
    Goma was overrun by lava from what?
    Was it Pinatubo or Taal that erupted in 1991?
    What's the biggest volcano on Mars?
    which fire mountain destroyed saint-pierre on martinique
    What destroyed Plymouth on Montserrat?
    Which volcano did Verne's explorers descend into?
    What buried Armero in 1985?
    highest active volcano ecuador
    What exploded near Tonga in 2022?
    Tell me the smoking mountain above Puebla.
- dbpedia: dbo:Desert
  wikidata: {Q8514: desert}
  questions: |
    What's the driest non-polar place, the one in Chile?
    What sandy expanse do the Tuareg cross?
    largest desert in asia
    Which is bigger, the Gobi or the Kalahari?
    Name the deserts of Australia.
    Las Vegas lies in which desert?
    I forget the desert with the red dunes at Sossusvlei.
    Could you tell me where Burning Man is held, which desert?
    This arid waste is called the Empty Quarter.
    what desert is the city of jaisalmer in
    Which wilderness did the Silk Road skirt in Xinjiang?
- dbpedia: dbo:Valley
  wikidata: {Q39816: valley}
  questions: |
    What gorge did the Leakeys excavate?
    Which canyon is the deepest in Peru?
    Name the glen of the 1692 massacre.
    hottest valley in california
    El Capitan overlooks which valley?
    Which is deeper, the Grand Canyon or Hells Canyon?
    I can't remember the French valley with all the châteaux.
    What dale is Wallace's favourite cheese from?
    Could you tell me which valley Bhaktapur lies in?
- dbpedia: dbo:Cave
  wikidata: {Q35509: 'cave'}
  questions: |
    Which cave has the famous prehistoric paintings in the Dordogne?
    What's the longest cave system known?
    Where was the Thai football team trapped in 2018?
    glowworm caves new zealand
    Name the sea grotto on Capri.
    Which cavern on Staffa inspired Mendelssohn?
    Which has older art, Chauvet or Altamira?
    I forget that gigantic cave in Vietnam with its own jungle.
- dbpedia: dbo:Glacier
  wikidata: {Q35666: glacier}
  questions: |
    What is the largest glacier in the Alps?
    Which ice cap covers eight percent of Iceland?
    Name the Antarctic ice stream nicknamed Doomsday.
    glacier near juneau
    Which glacier is the source of the Ganges?
    Which is longer, Fox or Franz Josef?
    What ice do climbers cross above Everest base camp?
- dbpedia: dbo:Forest
  wikidata: {Q4421: forest}
  questions: |
    Where did Robin Hood live?
    Which forest gives its name to a cherry cake?
    What is the largest rainforest?
    Name the primeval woodland where European bison survive.
    Which wood inspired Winnie-the-Pooh's home?
    mangrove forest bangladesh tigers
    In which forest did Varus lose three legions?
    I can't remember the jungle in Uganda where you track gorillas.
    Which is bigger, the Congo rainforest or the Daintree?
- dbpedia: dbo:Beach
  wikidata: {Q40080: beach}
  questions: |
    Which beach is Sydney's most famous?
    Where did the Americans suffer the worst losses on D-Day?
    What stretch of sand is next to Copacabana?
    black sand beach iceland
    Name the longest natural beach in Bangladesh.
    Which is better for surfing, Waikiki or Sunset Beach?
    I'm trying to find the beach on Zakynthos with the shipwreck.
    On which strand near Cape Town can you see penguins?
- dbpedia: dbo:Cape
  wikidata: {Q185113: cape}
  questions: |
    What is the southernmost tip of Africa?
    Which headland do sailors round at the bottom of South America?
    Name the westernmost point of mainland Europe.
    cape where nelson won his last battle
    Which promontory did Dias call the Cape of Storms?
    Which is further south, Cape Horn or Cape Leeuwin?
- dbpedia: dbo:MountainPass
  wikidata: {Q133056: mountain pass}
  questions: |
    Which pass links Pakistan and Afghanistan?
    Where did Leonidas and the 300 make their stand?
    What Alpine crossing connects Innsbruck with Italy?
    highest motorable pass ladakh
    Name the col most often climbed in the Tour de France.
    Which pass gave its name to a rescue dog?
    Which is higher, the Stelvio or the Furka?
- dbpedia: dbo:Archipelago
  wikidata: {Q33837: archipelago}
  questions: |
    Which islands did Darwin study finches on?
    What archipelago is Tenerife part of?
    Which island group did Britain and Argentina fight over?
    Name the chain that stretches west from Alaska.
    Longyearbyen is in which archipelago?
    portuguese islands mid atlantic
    Which are further north, Orkney or Shetland?
    I forget the island group that Mykonos belongs to.
    Could you tell me which islands Japan and Russia dispute?
    What were once called the Spice Islands?
- dbpedia: dbo:Crater
  wikidata: {Q55818: impact crater}
  questions: |
    Which crater was left by the asteroid that killed the dinosaurs?
    What's the largest impact structure on Earth?
    Where on Mars did Perseverance land?
    meteor crater near winslow
    Name the caldera in Tanzania that's full of wildlife.
    Which crater is Curiosity exploring?
- dbpedia: dbo:LunarCrater
  wikidata: {Q1348589: lunar crater}
  questions: |
    Which crater on the Moon has the brightest rays?
    What lunar crater sits at the south pole?
    Name the Moon crater where the monolith is found in 2001.
    far side crater chang'e 4 landed in
    Which is wider, Tycho or Copernicus?
- dbpedia: dbo:HotSpring
  wikidata: {Q177380: hot spring}
  questions: |
    Which hot spring in Yellowstone is rainbow coloured?
    What geyser erupts about every ninety minutes?
    Name the onsen said to be Japan's oldest.
    thermal springs near reykjavik
    Where do the snow monkeys bathe?
    I forget the Turkish thermal pools with white terraces.
- dbpedia: dbo:NaturalPlace
  wikidata: {Q34038: 'waterfall'}
  questions: |
    What is the tallest waterfall in the world?
    Which falls lie between Zambia and Zimbabwe?
    What did Annie Taylor go over in a barrel?
    Where did Holmes and Moriarty plunge?
    biggest waterfall in iceland
    Which is wider, Iguazu or Niagara?
    Name the cascade on the Rhine near Schaffhausen.
- dbpedia: dbo:NaturalPlace
  wikidata: {Q34763: peninsula}
  questions: |
    Which peninsula do Spain and Portugal share?
    What peninsula is Cancún on?
    Name the landmass jutting out between the Red Sea's two northern gulfs.
    russian peninsula with volcanoes and bears
    Mainland Denmark occupies which peninsula?
- dbpedia: dbo:NaturalPlace
  wikidata: {Q618123: geographical feature}
  questions: |
    What is the largest coral reef?
    Which trench is the deepest?
    What's that big red rock in the middle of Australia?
    Name the basalt columns on the Antrim coast.
    biggest salt flat bolivia
    Which cliffs do you see arriving in England by ferry?
    What natural wonders does Venezuela have?
    Which delta is the largest in the world?
- dbpedia: dbo:ProtectedArea
  wikidata: {Q46169: national park}
  questions: |
    What was the world's first national park?
    Where is Old Faithful, which park?
    Which reserve in Kenya is famous for the great migration?
    biggest game reserve south africa
    Which is larger, Yosemite or Yellowstone?
    I can't remember the Croatian park with the terraced lakes.
    Could you tell me which sanctuary in Assam protects the one-horned rhino?
    Which national park is the mountain Snowdon in?
    This Chilean park is named for three granite towers.
    We want to see wild tigers in Rajasthan. Which reserve is best known?
    What protected area surrounds the Iguazu Falls?
    most visited national park usa
    Which wildlife refuge in Alaska is fought over for oil?
    Which park has Half Dome?
    Where do alligators and crocodiles live side by side under protection?
    What's Canada's oldest national park?
    Which Congolese park shelters mountain gorillas?
    australian park with aboriginal rock art near darwin
    Tell me the Namibian reserve around a salt pan.
- dbpedia: dbo:Park
  wikidata: {Q22698: park, Q22746: urban park}
  questions: |
    Which park has Speakers' Corner?
    What's the big green space in the middle of Manhattan?
    Name the park Gaudí designed.
    Where in Tokyo do crowds go for cherry blossom picnics?
    largest city park in dublin
    Which is bigger, Hyde Park or Regent's Park?
    I forget the Madrid park with the boating lake and glass palace.
    What parks did Frederick Law Olmsted lay out?
    Which Vancouver park has the seawall?
    Could you tell me which Oslo park has all the Vigeland statues?
- dbpedia: dbo:Park
  wikidata: {Q194195: amusement park, Q2416723: theme park}
  questions: |
    Which theme park opened in Anaheim in 1955?
    What's the oldest amusement park still running?
    Name the Dutch fairy tale park.
    most visited theme park europe
    Where can I ride Nemesis?
    Which has more coasters, Cedar Point or Magic Mountain?
- dbpedia: dbo:Garden
  wikidata: {Q1107656: garden, Q167346: botanical garden}
  questions: |
    Which botanical garden in London has the Palm House?
    Where do the Dutch show off millions of tulips each spring?
    Name the garden Yves Saint Laurent owned in Marrakesh.
    three great gardens of japan
    What's the Singapore attraction with the Supertrees?
    Which gardens lie behind the Pitti Palace?
    I can't remember the garden Vita Sackville-West created.
- dbpedia: dbo:WorldHeritageSite
  wikidata: {Q839954: archaeological site}
  questions: |
    Which World Heritage Sites are in Ethiopia?
    List UNESCO sites in Uzbekistan.
    What was the first place put on the World Heritage List?
    unesco sites near naples
    Which listed site lost its UNESCO status in 2021?
    Name a heritage site that spans several countries.
    Could you tell me what UNESCO has inscribed in Laos?
- dbpedia: dbo:HistoricPlace
  wikidata: {Q839954: archaeological site}
  questions: |
    Which prehistoric site stands on Salisbury Plain?
    What ruins can I visit near Mérida?
    Name the dig in Turkey with the oldest known temple pillars.
    historic sites in virginia
    Where was the Anglo-Saxon ship burial found in 1939?
    Which battlefield did Lincoln give his famous address at?
    What Neolithic site on Orkney was uncovered by a storm?
- dbpedia: dbo:SiteOfSpecialScientificInterest
  questions: |
    Which Sites of Special Scientific Interest are in Dorset?
    List SSSIs in the Peak District.
    largest sssi in england
    What SSSI protects the shingle at Romney Marsh?
    Name a site of special scientific interest notified for its fossils.
- dbpedia: dbo:WineRegion
  wikidata: {Q2140699: wine-producing region}
  questions: |
    Which wine region is Château Margaux in?
    Where is Barolo produced?
    What appellation does Dom Pérignon come from?
    best known sauvignon blanc area new zealand
    Name Spain's most famous red wine area.
    Which makes more pinot noir, Burgundy or Bordeaux?
    Where are the grapes for port grown?
- dbpedia: dbo:Mine
  wikidata: {Q820477: mine}
  questions: |
    Which mine trapped 33 Chileans in 2010?
    What's the deepest gold mine?
    Where was the Cullinan diamond dug up?
    salt mine near krakow
    Name the giant open pit outside Salt Lake City.
    Which mine is forcing the town of Kiruna to move?
- dbpedia: dbo:CoalPit
  questions: |
    Which colliery was Britain's last deep pit?
    What coal mine in Essen is a World Heritage Site?
    Name the pit where 439 miners died in 1913.
    largest coal mine in wyoming
    At which colliery did the 1984 strike start?
- dbpedia: dbo:Cemetery
  wikidata: {Q39614: cemetery}
  questions: |
    Where is Karl Marx's grave?
    What burial ground holds JFK?
    Name the graveyard where Evita lies.
    largest cemetery in the world
    Is Chopin buried at Père Lachaise or Montparnasse?
    I can't remember the Edinburgh kirkyard with the loyal dog.
    Could you tell me where Marilyn Monroe is interred?
    Which necropolis in Moscow has Chekhov's tomb?
    What is Beethoven's final resting place?
- dbpedia: dbo:ConcentrationCamp
  wikidata: {Q328468: Nazi concentration camp}
  questions: |
    In which camp did Anne Frank die?
    What was the first Nazi concentration camp?
    Where was Primo Levi held?
    camps liberated by the red army
    Name the camp built for women north of Berlin.
    Was Elie Wiesel freed from Buchenwald or Dachau?
- dbpedia: dbo:Monument
  wikidata: {Q4989906: monument}
  questions: |
    Which monument stands at the top of the Champs-Élysées?
    What obelisk towers over the National Mall?
    Name the column in Trafalgar Square.
    What did Shah Jahan build for his wife?
    famous monuments in delhi
    Which landmark in St. Louis commemorates westward expansion?
    Which is taller, the Washington Monument or the Gateway Arch?
    I forget the Lisbon monument shaped like a ship's prow.
    Which monuments honour Garibaldi?
- dbpedia: dbo:Memorial
  wikidata: {Q5003624: memorial}
  questions: |
    Which memorial did Maya Lin design?
    Where is the Last Post played every evening in Ypres?
    Name Israel's Holocaust memorial.
    war memorial on whitehall
    What commemorates the sailors killed at Pearl Harbor?
    From the steps of what did King give his I Have a Dream speech?
- dbpedia: dbo:GraveMonument
  wikidata: {Q381885: tomb}
  questions: |
    Which tomb was one of the Seven Wonders?
    What mausoleum holds Timur?
    Name the Mughal tomb that inspired the Taj Mahal.
    mausoleum on red square
    Which burial monument does the Terracotta Army guard?
- dbpedia: dbo:Planet
  wikidata: {Q634: planet}
  questions: |
    What does Titan orbit?
    Where is Olympus Mons?
    Which world has the Great Red Spot?
    What did William Herschel discover in 1781?
    Is Venus or Mercury hotter?
    planet with most moons
    Name the gas giants.
    Could you tell me which planet spins on its side?
    What's known as the morning star?
    I can never remember what comes after Saturn.
    This planet is named for the Roman god of war.
    Phobos and Deimos circle what?
    Where is the Curiosity rover driving around?
    which planet did the spacecraft cassini study
    My son asks which one has the big rings.
    Which planet has a day longer than its year?
    What's the third rock from the Sun?
    List the planets in order.
    nearest exoplanet
    Which dwarf planet did New Horizons fly past?
    What was demoted in 2006 by the astronomers' union?
    What planets orbit TRAPPIST-1?
    Which planet would float in water?
    What does Europa go round?
    Which is the windiest world in the solar system?
    What did Le Verrier predict with mathematics?
    Where does it rain sulphuric acid?
    red planet
    What did MESSENGER orbit?
    Tell me the densest one in our solar system.
    Between Mars and Saturn lies what?
- dbpedia: dbo:Star
  wikidata: {Q523: star}
  questions: |
    Which star is nearest to the Sun?
    What do sailors use to find north at night?
    Name the red supergiant on Orion's shoulder.
    Which is brighter, Vega or Arcturus?
    biggest known star
    What stars make up the Summer Triangle?
    I forget which one's called the Dog Star.
    What does the planet Kepler-22b orbit?
    The twins' heads in Gemini are marked by what?
    what's at the centre of our solar system
    Which pulsar lies in the Crab Nebula?
- dbpedia: dbo:Constellation
  wikidata: {Q8928: constellation}
  questions: |
    Which constellation contains Betelgeuse?
    What group of stars is on the Australian flag?
    What star pattern is the Big Dipper part of?
    largest constellation
    Name the constellation shaped like a W.
    Is Aldebaran in Taurus or Leo?
    Which figure in the sky represents a winged horse?
    The Perseids seem to radiate from where?
    List the constellations of the zodiac.
    which constellation is the galaxy m87 in
- dbpedia: dbo:Galaxy
  wikidata: {Q318: galaxy}
  questions: |
    Which galaxy do we live in?
    What big spiral is going to collide with the Milky Way?
    Name the galaxy whose black hole was photographed first.
    nearest dwarf galaxy
    Which is larger, Andromeda or Triangulum?
    What galaxy looks like a Mexican hat?
    Supernova 1987A went off in what?
    List the members of the Local Group.
- dbpedia: dbo:Satellite
  wikidata: {Q2537: natural satellite}
  questions: |
    Which moon has active volcanoes?
    Name the Galilean moons.
    What orbits Mars?
    Which is bigger, Ganymede or Titan?
    moons of uranus
    Which icy satellite of Jupiter may hide an ocean?
    Where did the Huygens probe land?
    I forget Pluto's big companion.
    This moon circles the planet Neptune backwards.
    Could you tell me which moon looks like the Death Star?
- dbpedia: dbo:ArtificialSatellite
  wikidata: {Q26540: artificial satellite}
  questions: |
    What was the first artificial satellite?
    Which satellite relayed the first live TV across the Atlantic?
    What did the Americans put in orbit in January 1958?
    Name India's first satellite.
    Which orbiting telescope was launched with a flawed mirror?
    Which went up first, Explorer 1 or Vanguard 1?
    What weather satellites watch Europe?
- dbpedia: dbo:Asteroid
  wikidata: {Q3863: asteroid}
  questions: |
    Which asteroid did OSIRIS-REx sample?
    What space rock will pass close to Earth in 2029?
    What did the DART mission crash into?
    brightest asteroid
    Name the minor planets discovered by Karl Reinmuth.
    Which is larger, Vesta or Pallas?
    Where did Hayabusa2 collect its samples?
- dbpedia: dbo:CelestialBody
  wikidata: {Q6999: astronomical object}
  questions: |
    Which comet returns every 76 years?
    What did Rosetta's lander touch down on?
    Name the nebula left by the supernova of 1054.
    black hole at the centre of the milky way
    Which heavenly bodies have humans landed probes on?
    What was the first interstellar object detected?
    What objects did Caroline Herschel discover?
    What smashed into Jupiter in 1994?
    Which nebula holds the Pillars of Creation?
- dbpedia: dbo:Openswarm
  wikidata: {Q11387: open cluster}
  questions: |
    Which star cluster is called the Seven Sisters?
    What open cluster forms the face of Taurus?
    nearest open cluster
    Name the cluster in Cancer known as Praesepe.
    Which cluster appears on the Subaru logo?
- dbpedia: dbo:Globularswarm
  wikidata: {Q11276: globular cluster}
  questions: |
    What is the largest globular cluster in the Milky Way?
    Which cluster was the Arecibo message aimed at?
    brightest globular clusters southern sky
    Name a globular cluster in Sagittarius.
    Which is bigger, Omega Centauri or 47 Tucanae?
- dbpedia: dbo:BrownDwarf
  wikidata: {Q101600: brown dwarf}
  questions: |
    What is the nearest brown dwarf?
    Which failed star was the first to be confirmed?
    coldest known brown dwarf
    Name a brown dwarf with its own planet.
    Which substellar object orbits Gliese 229?
- dbpedia: dbo:Island
  wikidata: {Q23442: island}
  questions: |
    What is Manhattan's neighbour with the immigration museum?
    Which Canary is the closest to Africa?
    What's Taipei on?
    Which isle did Queen Victoria die on?
    What landmass is Nuuk on?
    Where do quokkas live, off Perth?
    korean holiday island with a volcano
    Tell me the biggest of the Philippines.
    Which speck of land did the Bounty mutineers settle?
    What does the Confederation Bridge lead to?
    Corsica or Crete, which is larger?
    Which Yemeni island has dragon's blood trees?
    On what did the Marines raise the flag in 1945?
- dbpedia: dbo:State
  wikidata: {Q35657: U.S. state}
  questions: |
    Which state is Area 51 in?
    What was bought from Russia and became the 49th?
    Where is Sarah Palin's home state?
    What's Nebraska's southern neighbour?
    Which state did Jimmy Carter come from?
    Tell me the state Acadia National Park is in.
    Where are most US companies incorporated?
    Which swing state decided the 2000 election?
    What did West Virginia split from?
    Who votes first in the presidential caucuses?
    Oregon or Washington, which has Crater Lake?
- dbpedia: dbo:AdministrativeRegion
  wikidata: {Q56061: administrative territorial entity, Q10864048: first-level administrative country subdivision}
  questions: |
    Which region is Florence the seat of?
    Cork city is in what county?
    Which of Belgium's regions speaks Dutch?
    What Moroccan region is Agadir in?
    counties of northern ireland
    Tell me which krai Vladivostok governs.
    What first-level division of Peru contains Machu Picchu?
    Which Spanish community held an independence vote in 2017?
    What borders Cornwall?
    Which county is the town of Woodstock, New York in?
    Which New Zealand region is Napier part of?
- dbpedia: dbo:Continent
  wikidata: {Q5107: continent}
  questions: |
    Which part of the world is Burundi in, Africa or Asia?
    What continent are kangaroos native to?
    Where is Vostok Station?
    continent with the fewest countries
    Tell me the continent Paraguay is on.
    What did Gondwana's biggest piece become?
- dbpedia: dbo:Town
  wikidata: {Q3957: town}
  questions: |
    Which Alpine town hosted the first Winter Olympics?
    What town is Harvard's rival Dartmouth in?
    Which Tuscan hill town is known for its towers?
    Where were the 1692 witch trials, which town?
    lantern town vietnam
    Tell me the Scottish town a Pan Am jet fell on.
    What Alaskan town lives mostly in one building?
    Which Swedish town is IKEA's birthplace?
- dbpedia: dbo:Region
  wikidata: {Q82794: region}
  questions: |
    What part of Canada is the tundra belt around Hudson Bay called?
    Which vast dry region covers Australia's interior?
    Which region of Russia is a byword for exile and cold?
    What area takes in Norway, Sweden and Denmark?
    Which stretch of Italian coast has Positano?
    south asia region of five rivers
    Tell me the part of England Wordsworth is linked with.
    Which region do Serbia, Bulgaria and Albania lie in?
