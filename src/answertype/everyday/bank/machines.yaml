- dbpedia: dbo:Automobile
  wikidata: {Q3231690: car model}
  questions: |
    Which car does James Bond drive in Goldfinger?
    What did Ford build before the Model A?
    What's the best-selling car of all time?
    What was Tesla's first model?
    Which hatchback replaced the Beetle?
    What does Mr. Bean drive?
    Which supercar first passed 300 mph?
    What was turned into a time machine in Back to the Future?
    Which is faster, a Veyron or a McLaren F1?
    Corolla or Civic, which came out first?
    Could you tell me which hybrid Toyota launched in 1997?
    List Lamborghini's models.
    Name the SUVs Volvo sells.
    I can't remember the little East German car made of plastic.
    cheapest car ever made india
    electric cars by hyundai
    This Citroën was designed to carry eggs across a ploughed field.
    Alec Issigonis designed what?
    My neighbour has a coupé with gullwing doors from the fifties. What is it?
    Which pickup is America's top seller?
    What sedan shares its platform with the Audi A3?
    Which cars use a rotary engine?
    what did steve mcqueen drive in bullitt
    What succeeded the Ferrari F40?
    Which roadster did Mazda bring out in 1989?
    What limousine was Kennedy riding in?
    What model of car is Herbie?
    Which saloon is BMW's best seller?
    What did Enzo Ferrari call the most beautiful car ever?
    What does Porsche sell besides the 911?
    Which 4x4 did Land Rover stop making in 2016?
    What was India's classic taxi?
    kei cars by suzuki
    Tell me what Colin McRae rallied.
    What did the Dukes of Hazzard drive?
    Which EV was Nissan's first mass-market one?
    Golf or Polo, which is smaller?
    What did Musk launch into space on Falcon Heavy?
    Which minivan did Renault pioneer in 1984?
    What muscle car did Chevrolet answer the Mustang with?
- dbpedia: dbo:Motorcycle
  wikidata: {Q23866334: motorcycle model}
  questions: |
    What is the most produced motorcycle?
    Which bike did the Terminator ride?
    Name the scooter in Roman Holiday.
    fastest production motorbike
    Which is quicker, a Hayabusa or a Ninja H2?
    What did Che Guevara ride across South America?
    List Ducati's superbikes.
    I forget the Royal Enfield that's been made since the thirties.
- dbpedia: dbo:Aircraft
  wikidata: {Q15056993: aircraft family, Q15056995: aircraft model}
  questions: |
    What did Lindbergh fly to Paris?
    Which airliner was supersonic and Anglo-French?
    What's known as the Jumbo Jet?
    Which airship burned at Lakehurst?
    What was the first commercial jet?
    Which is longer, the A380 or the 747?
    Could you tell me what planes Ryanair flies?
    List Embraer's regional jets.
    I can't remember Howard Hughes's giant wooden flying boat.
    most produced light aircraft
    This Ukrainian cargo giant was destroyed in 2022.
    What was Amelia Earhart flying when she vanished?
    Which Boeing was grounded after two crashes?
    what helicopter did sikorsky build first
    What does the airline Qantas use for Perth to London?
    In what did Chuck Yeager break the sound barrier?
    Which turboprop is made by ATR?
    What did the Wright brothers fly at Kitty Hawk?
    Which jet serves as Air Force One?
    What was the Soviet answer to Concorde?
    What does Airbus sell against the 787?
    Which plane flew round the world on solar power?
    business jets by dassault
    Tell me what Sully was piloting.
    What do most student pilots learn in?
    Which trijet did Lockheed build?
    What did Blériot cross the Channel in?
- dbpedia: dbo:MilitaryAircraft
  wikidata: {Q15056993: aircraft family}
  questions: |
    Which fighter did the RAF rely on besides the Hurricane?
    What does Maverick fly in Top Gun?
    Which bomber dropped the bomb on Hiroshima?
    What's the fastest spy plane?
    Name the first operational jet fighter.
    russian stealth fighter
    Which is faster, the F-22 or the F-35?
    I forget the British jump jet.
    What did the Red Baron fly?
    Which attack helicopter does the US Army use?
    What was Gary Powers shot down in?
- dbpedia: dbo:Ship
  wikidata: {Q11446: ship}
  questions: |
    Which ship rescued the Titanic's survivors?
    What carried the Pilgrims to America?
    What was Nelson's flagship?
    Which liner was torpedoed off Ireland in 1915?
    What vessel did Shackleton lose in the ice?
    Which battleship hosted Japan's surrender?
    What was the first nuclear submarine?
    Which was bigger, the Yamato or the Bismarck?
    Could you tell me what Cook commanded on his first voyage?
    Name Columbus's three ships.
    List the Royal Navy's aircraft carriers.
    I can't remember the Swedish warship that sank on its maiden voyage.
    biggest cruise ship
    This tea clipper is preserved at Greenwich.
    Fletcher Christian led a mutiny aboard what?
    Which tanker spilled oil in Alaska in 1989?
    what boat did cousteau use
    What ran aground off Giglio in 2012?
    Which Greenpeace vessel was bombed in Auckland?
    What was Blackbeard's ship called?
    Which ferry went down in the Baltic in 1994 with over 800 lives lost?
    What were the Titanic's sisters?
    Which yacht did the Queen use until 1997?
    What did Drake circle the globe in?
    Which Tudor warship was raised in 1982?
    What was found drifting without a crew in 1872?
    Which cruiser fired the shot that began the October Revolution?
    What did Heyerdahl sail to Polynesia?
    ships sunk at pearl harbor
    Tell me what's nicknamed Old Ironsides.
    Which Russian sub sank in the Barents Sea in 2000?
    What liner is moored at Long Beach?
    What took Amundsen to Antarctica?
    What did the Bismarck sink in the Denmark Strait?
    Which steamer brought Caribbean migrants to Tilbury in 1948?
- dbpedia: dbo:Locomotive
  wikidata: {Q19832486: locomotive class}
  questions: |
    Which steam locomotive holds the speed record?
    What won the Rainhill Trials?
    Name the biggest steam engine Union Pacific ran.
    first loco to reach 100 mph
    Which is older, Mallard or Flying Scotsman?
    What engines did Nigel Gresley design?
    Which diesel hauled East Coast expresses in the sixties?
    What pulls the Hogwarts Express in the films?
- dbpedia: dbo:Train
  wikidata: {Q870: train}
  questions: |
    Which train ran from Paris to Istanbul?
    What's the fastest train in service?
    Name the sleeper that goes from Adelaide to Darwin.
    luxury train south africa
    Which is quicker, the TGV or the ICE?
    What do I ride from Zermatt to St. Moritz?
    I can't remember Amtrak's high-speed service.
    What rolling stock runs on the Elizabeth line?
    Which express links Chicago and San Francisco by rail?
- dbpedia: dbo:Tram
  questions: |
    Which tram model runs in Melbourne?
    What streetcar type was standard in America in the 1930s?
    most produced tram tatra
    Name Alstom's low-floor tram.
    Which trolley cars does Toronto use now?
- dbpedia: dbo:TrainCarriage
  questions: |
    In which railway carriage was the 1918 armistice signed?
    What coaches were used on the InterCity 125?
    amtrak double decker cars
    Name the private railcar built for Roosevelt.
    Which sleeping cars does the Caledonian Sleeper use?
- dbpedia: dbo:MilitaryVehicle
  wikidata: {Q100710213: combat vehicle model}
  questions: |
    Which tank did the Soviets build the most of in WWII?
    What's the US Army's main battle tank?
    What replaced the Jeep in the American military?
    heaviest tank ever built
    Which had thicker armour, the Tiger or the Sherman?
    Name Israel's home-grown tank.
    I forget the tank in the film Fury.
    What armoured carrier was used all over Vietnam?
- dbpedia: dbo:Rocket
  wikidata: {Q41291: rocket}
  questions: |
    What launched Sputnik?
    What does SpaceX use to lift Starlink satellites?
    Name Europe's heavy launcher.
    most powerful rocket ever
    Which is taller, Saturn V or Starship?
    I can't remember the booster that carried the Webb telescope.
    What did von Braun build at Peenemünde?
    Which launch vehicle sent India's Chandrayaan-3 up?
    list china's long march rockets
- dbpedia: dbo:Spacecraft
  wikidata: {Q40218: spacecraft, Q26529: space probe}
  questions: |
    Which spacecraft is farthest from Earth?
    What did Gagarin fly in?
    Which probe visited Pluto?
    What carried Armstrong and Aldrin down to the surface?
    Name the landers that reached Venus.
    probe orbiting jupiter now
    Which launched first, Voyager 1 or Voyager 2?
    I forget the capsule that ferries NASA crews today.
    What orbited the planet Saturn for thirteen years?
    Could you tell me which craft touched the Sun's corona?
    What rover landed on Mars in 2021?
    Which craft did Laika ride in?
- dbpedia: dbo:SpaceShuttle
  questions: |
    Which shuttle broke apart in 1986?
    What orbiter flew the last shuttle mission?
    Name the Soviet space shuttle.
    shuttle that launched hubble
    Which flew more missions, Discovery or Atlantis?
    What was built to replace Challenger?
- dbpedia: dbo:SpaceStation
  wikidata: {Q25956: space station}
  questions: |
    What was the first space station?
    Where do astronauts live in orbit?
    Which Russian outpost was deorbited in 2001?
    chinese space station
    What American orbital lab fell on Australia?
    Which was bigger, Mir or Skylab?
- dbpedia: dbo:MeanOfTransportation
  wikidata: {Q29048322: vehicle model}
  questions: |
    What vehicles does the Pope travel in?
    Which bus is London's classic double-decker?
    What did Piccard descend to the Challenger Deep in?
    Name the vehicles made by Piaggio.
    What hovercraft crossed the Channel until 2000?
    land speed record vehicle
    What do people ride to get around Venice?
    Which is faster over 500 km, a train or a plane?
    What two-wheeled self-balancing ride did Dean Kamen invent?
    Which truck did Kamaz race in the Dakar?
- dbpedia: dbo:Weapon
  wikidata: {Q15142894: weapon model, Q728: weapon}
  questions: |
    Which rifle did Kalashnikov design?
    What pistol does James Bond carry?
    What was dropped on Nagasaki?
    Which sword did samurai wear?
    What did English archers use at Agincourt?
    Name the most powerful bomb ever detonated.
    standard us army rifle vietnam
    Which has the longer range, the Javelin or the Stinger?
    I can't remember the gangsters' gun with the drum magazine.
    What revolver does Dirty Harry use?
    Could you list the firearms John Browning designed?
    This curved knife is carried by Gurkhas.
    What missile sank HMS Sheffield?
    Which siege machine uses a counterweight?
    what machine gun did the germans use on d-day
    What did David kill Goliath with?
    Which cannon shelled Paris in 1918?
    What sidearm do most American police carry?
    What did Hiram Maxim invent?
    Which submachine gun is Israel known for?
    What did Roman legionaries stab with?
    What replaced the M16?
    anti tank missiles used in ukraine
    Tell me what Oswald shot Kennedy with.
    Which rifle won the West?
    What do Trident submarines carry?
    Glock 17 or Beretta 92, which holds more rounds?
    What did Zulu warriors fight with?
- dbpedia: dbo:Engine
  wikidata: {Q15057020: engine family}
  questions: |
    Which engine powered the Spitfire?
    What turbofan is on the Boeing 777?
    Name the engines Pratt & Whitney makes.
    largest ship diesel engine
    What did Concorde use for thrust?
    Which makes more power, the Trent XWB or the GE90?
    What did Newcomen invent to pump out mines?
- dbpedia: dbo:AutomobileEngine
  wikidata: {Q15057020: engine family}
  questions: |
    What engine is in the Toyota Supra Mk4?
    Which V8 powers the Corvette C5?
    What's under the bonnet of a Nissan Skyline GT-R?
    most successful f1 engine
    Name the motor in the Mazda RX-7.
    Which is more reliable, the 2JZ or the RB26?
- dbpedia: dbo:RocketEngine
  wikidata: {Q335225: rocket engine}
  questions: |
    Which engine powered the Saturn V first stage?
    What engines does Starship use?
    space shuttle main engine
    Name the Russian engine on the Atlas V.
    Which has more thrust, Merlin or Raptor?
- dbpedia: dbo:MobilePhone
  wikidata: {Q19723451: smartphone model, Q19723444: cell phone model}
  questions: |
    What was the first Android phone?
    Which Nokia is famous for being indestructible?
    What handset was recalled for catching fire?
    best selling mobile phone ever
    Which came first, the iPhone or the LG Prada?
    Name Samsung's folding phones.
    I can't remember that thin Motorola flip from 2004.
    Which iPhone dropped the headphone jack?
    What smartphone does Google make?
    Could you tell me which cell Neo uses in The Matrix?
- dbpedia: dbo:InformationAppliance
  wikidata: {Q56682555: video game console model}
  questions: |
    What is the best-selling games console?
    What did Nintendo release after the GameCube?
    Which handheld has two screens?
    What was Sega's last machine?
    Which sold more, the Xbox 360 or the PS3?
    consoles released in 1994
    Name the system Halo launched on.
    I forget the Atari that took cartridges and had wood trim.
    What do I need to play Bloodborne?
- dbpedia: dbo:InformationAppliance
  wikidata: {Q55990535: computer model}
  questions: |
    Which home computer sold the most units?
    What did Apple launch with the 1984 ad?
    Name Sinclair's colour computer.
    first portable computer
    Which e-reader does Amazon sell?
    What machine beat Kasparov?
    Which is older, the Amiga 500 or the Atari ST?
    What's the credit-card-sized computer from Cambridge?
    What tablet did Steve Jobs unveil in 2010?
- dbpedia: dbo:Camera
  wikidata: {Q20888659: camera model}
  questions: |
    Which camera went to the Moon?
    What did Cartier-Bresson shoot with?
    Name Kodak's cheap box camera.
    folding instant camera 1972
    Which is older, the Nikon F or the Canon AE-1?
    What twin-lens reflex did Vivian Maier use?
- dbpedia: dbo:DigitalCamera
  wikidata: {Q20888659: camera model}
  questions: |
    What was Canon's first full-frame DSLR?
    Which mirrorless body did Sony launch in 2013?
    fujifilm compact everyone wants
    Name the first DSLR that shot video.
    Which has more megapixels, the Z7 or the R5?
- dbpedia: dbo:Instrument
  wikidata: {Q34379: musical instrument}
  questions: |
    What did Ravi Shankar perform on?
    Which instrument has 88 keys?
    What do you play without touching it?
    What did Adolphe Sax invent?
    Which woodwind gives the orchestra its tuning note?
    What is Lisa Simpson always practising?
    Which is bigger, a viola or a violin?
    Did Ringo play drums or bass?
    Could you tell me what Stradivari made?
    List the brass section's instruments.
    Name a Japanese stringed instrument.
    I can't remember that long Aboriginal wooden thing you blow.
    national instrument of ireland
    lowest woodwind
    This Scottish instrument has a chanter and drones.
    The duck in Peter and the Wolf is played by what?
    My daughter wants to learn the little four-string Hawaiian one. What's it called?
    What does the band Jethro Tull's frontman play on one leg?
    what squeezebox is used in tango
    Which percussion comes from Trinidad's oil barrels?
    What was Benny Goodman a virtuoso on?
    Which keyboard plucks its strings?
    What instruments does Stevie Wonder play?
    What did Sherlock Holmes play to relax?
    What did Louis Armstrong blow?
    What is Anoushka Shankar's instrument?
    What did Jacqueline du Pré play?
    Which West African harp has 21 strings?
    What opens Rhapsody in Blue with a glissando?
    instruments in a string quartet
    Tell me what Earl Scruggs picked.
    What did Einstein play in his spare time?
    Oboe or bassoon, which is lower?
    What did South African fans blow at the 2010 World Cup?
- dbpedia: dbo:Guitar
  wikidata: {Q29982117: musical instrument model}
  questions: |
    Which guitar did Hendrix play at Woodstock?
    What did Brian May build with his father?
    Name B.B. King's guitar.
    angus young guitar model
    Which came first, the Telecaster or the Stratocaster?
    What bass is McCartney known for?
    What axe does Slash favour?
- dbpedia: dbo:Organ
  wikidata: {Q1444: organ}
  questions: |
    What is the largest pipe organ in the world?
    Which electric organ did Jimmy Smith play?
    oldest playable organ
    Name the organ inside a Philadelphia department store.
    What organ did Ray Manzarek use on Light My Fire?
- dbpedia: dbo:Device
  wikidata: {Q1183543: appliance}
  questions: |
    What device measures air pressure?
    What did Alexander Graham Bell patent in 1876?
    What do doctors use to listen to your heart?
    Which gadget did Sony launch in 1979 for music on the go?
    What machine did the Germans encrypt messages with?
    What records earthquakes?
    Which instrument did sailors use to measure the height of stars?
    What turns sunlight into electricity?
    Name the apparatus that keeps a heart in rhythm.
    tool for measuring wind speed
    I can't remember the thing that detects radiation and clicks.
    Could you tell me what converts AC to DC?
    Which was invented first, the telescope or the microscope?
    This contraption by Gutenberg changed publishing.
    What appliance did Percy Spencer invent by accident?
    What do submariners look through to see the surface?
    what keeps time for musicians
    Which wearable did Apple bring out in 2015?
    What equipment do divers breathe through?
    What did Eli Whitney invent?
    What do pilots use to know their height?
    What did Douglas Engelbart invent for pointing?
    Which ancient Greek mechanism predicted eclipses?
    What keeps premature babies warm?
    What splits light into its spectrum for analysis?
    gadget that counts steps
    Tell me what replaced the vacuum tube.
    What do police use to test drivers for alcohol?
    Which headset did Palmer Luckey build?
    What did Dyson make his fortune from?
