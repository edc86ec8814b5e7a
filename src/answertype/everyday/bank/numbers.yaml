- type: number
  questions: |
    How old is Paul McCartney?
    how old is the universe
    What age did Queen Victoria take the throne at?
    At what age did Pelé win his first World Cup?
    What is Greta Thunberg's age?
    How old are the pyramids of Giza?
    How old do you have to be to drive in Iceland?
    What's the legal drinking age in Japan?
    morgan freeman age
    How young was Malala when she won the Nobel?
    To what age do elephants live?
    What is the life expectancy in Sierra Leone?
    What's the retirement age in France?
    How much older is Brigitte than Emmanuel Macron?
    What is the age gap between the Williams sisters?
    How old would Elvis be today?
    Tell me how old Tutankhamun was when crowned.
    Alexander the Great died aged what?
    how old is the oldest tree
    How long ago did the last ice age end?
    How many years ago did Vesuvius destroy Pompeii?
    How tall is the Burj Khalifa?
    How high is Aconcagua?
    How deep is Lake Baikal?
    How long is the Yangtze?
    How wide is the Strait of Gibraltar?
    How big is Greenland?
    How heavy is a blue whale?
    How far is Perth from Sydney?
    How cold does it get in Yakutsk?
    How thick is the Antarctic ice sheet?
    How loud is a jet engine?
    How bright is Sirius?
    How salty is the Dead Sea?
    How steep is Baldwin Street?
    How large is the Sahara?
    How dense is osmium?
    How strong was the 1960 Chile earthquake?
    How powerful is a Bugatti Chiron?
    How rich is Warren Buffett?
    How populous is Lagos?
    How spicy is a habanero in Scoville units?
    How acidic is lemon juice?
    How small is a hydrogen atom?
    How short was Napoleon?
    How close is Mercury to the Sun?
    How far away is Andromeda?
    How high up does the ISS orbit?
    How far down is the Titanic wreck?
    How quickly does light travel?
    How warm is the sea in Crete in June?
    How massive is Jupiter?
    How expensive is a Steinway grand?
    How likely is it to have twins?
    How efficient are solar panels?
    How tall was Abraham Lincoln?
    how tall is lebron
    how big is a football pitch
    how far can a kangaroo jump
    how deep can a sperm whale dive
    how fast does a shinkansen go
    how high can geese fly
    how long is a marathon
    How long is The Irishman?
    How long did the Siege of Leningrad last?
    How long does it take to fly from London to Singapore?
    How long is a giraffe pregnant?
    How long was Mandela in prison?
    How long should I boil an egg?
    How long has Queen Margrethe's family ruled?
    How long does sunlight take to reach us?
    For how long was Churchill prime minister?
    How long is a day on Mars?
    How long can a camel go without water?
    How much time did Michelangelo spend on the Sistine ceiling?
    What does a polar bear weigh?
    What does a Big Mac cost in Switzerland?
    What did the Louisiana Purchase cost?
    What does a nurse earn in Norway?
    What is Apple worth?
    What did Salvator Mundi sell for?
    What did PSG pay for Neymar?
    What did Avatar gross?
    What does an ounce of gold go for?
    What do they charge to go up the Eiffel Tower?
    What would a Rolex Submariner set me back?
    What does the US president make a year?
    What did Microsoft spend on Activision?
    What does water boil at on Everest?
    What do you bake sourdough at?
    What does the Moon measure across?
    What did Usain Bolt run the 100 metres in?
    What did Bradman average?
    What does a Boeing 747 cruise at?
    What does Wembley hold?
    What does a Nobel laureate receive in cash?
    What did Parasite score on Rotten Tomatoes?
    What does Mount Fuji rise to?
    What do the angles of a triangle add up to?
    What did the Sydney Opera House end up costing?
    what does a gallon of milk weigh
    How much is a ticket to the Louvre?
    How much does a hippo weigh?
    How much did Titanic cost to make?
    How much caffeine is in an espresso?
    How much water should I drink a day?
    How much rain does Cherrapunji get?
    How much of the Earth is ocean?
    How much blood is in the human body?
    How much oil does Saudi Arabia produce?
    How much sleep does a toddler need?
    How much is a euro in yen?
    How much does Ronaldo make?
    How much bigger is the Sun than the Earth?
    By how much did Biden win Georgia?
    How much does the Tower of Pisa lean?
    How much money did Live Aid raise?
    How much can an ant lift?
    how much is a tesla model 3
    How much land does Russia cover?
    How many moons does Saturn have?
    How many people live in Reykjavík?
    How many bones are in the hand?
    How many symphonies did Haydn write?
    How many islands make up Indonesia?
    How many Oscars has Frances McDormand won?
    How many goals did Klose score at World Cups?
    How many episodes of Seinfeld are there?
    How many countries border Brazil?
    How many players are on a water polo team?
    How many died at Gettysburg?
    How many languages are spoken in India?
    How many floors does Taipei 101 have?
    How many students attend UNAM?
    How many employees does Siemens have?
    How many pages is Infinite Jest?
    How many chromosomes do dogs have?
    How many time zones does Russia span?
    How many stars are on the Chinese flag?
    How many children did Bach father?
    How many copies has Thriller sold?
    how many ounces in a pound
    How many seats are in the Bundestag?
    How many legs has a lobster got?
    How many strings on a sitar?
    How many people speak Basque?
    How many rooms are there in Versailles?
    How many tigers are left in the wild?
    How many steps lead up to Sacré-Cœur?
    How many films did Hitchcock and Cary Grant make together?
    How many rivers longer than 1,000 km flow through China?
    How many popes have been called Leo?
    How many times has Argentina won the Copa América?
    How many times was Elizabeth Taylor married?
    How many days are in a leap year?
    How many years did the Ottoman Empire last?
    How many kilometres is the Camino Francés?
    how many ppl died on the titanic
    An octopus has how many arms?
    Kilimanjaro is how high?
    A cricket over consists of ___ balls.
    Shakespeare wrote this many sonnets.
    In how many countries is French official?
    With how many votes was Lincoln elected?
    Count the member states of the African Union.
    Count Agatha Christie's novels.
    Give the total of Michael Phelps's medals.
    Tell me the number of teeth an adult has.
    What is the number of cantons in Switzerland?
    What's the total number of Bond films?
    What was the death toll of the Bhola cyclone?
    What's the headcount at Walmart?
    What was the attendance at the 1950 Maracanã final?
    What was the turnout in the Brexit referendum?
    What is Djokovic's tally of Grand Slams?
    How often are the Olympics held?
    How often does Old Faithful erupt?
    How often does Halley's Comet appear?
    how often should you water a cactus
    How often has Germany reached the final?
    How often do sloths poop?
    How frequently is the US census taken?
    How often does the heart beat per minute?
    How often is the Kumbh Mela at Prayagraj?
    How often was Meryl Streep nominated?
    How often do Muslims pray each day?
    How often does the ISS circle the Earth?
    How often do I need a tetanus booster?
    How regularly does France elect a president?
    How often did Napoleon go into exile?
    Every how many years is there a leap year?
    At what interval do periodical cicadas emerge?
    How often do elephants give birth?
    how often does etna erupt
    How often has Paris hosted the Games?
    What is the population of Uzbekistan?
    What is the area of Lake Victoria?
    What is the height of Angel Falls?
    What is the length of the Great Wall?
    What is the depth of the Mariana Trench?
    What is the elevation of La Paz?
    What is the diameter of Mars?
    What is the mass of an electron?
    What is the speed of sound?
    What is the density of gold?
    What is the melting point of tungsten?
    What is the boiling point of nitrogen?
    What is the atomic number of tin?
    What is the half-life of carbon-14?
    What is the GDP of Vietnam?
    What is the capacity of Camp Nou?
    What is the wingspan of an A380?
    What is the runtime of Spirited Away?
    What was the budget of Waterworld?
    What is the net worth of Oprah Winfrey?
    What is the revenue of Nestlé?
    What is the circumference of the Earth?
    What is the volume of the Caspian Sea?
    What is the top speed of a cheetah?
    What is the latitude of Helsinki?
    What is the pH of blood?
    What is the wavelength of red light?
    What is the orbital period of Neptune?
    What is the literacy rate of Cuba?
    What is the unemployment rate in Spain?
    What's the fertility rate of South Korea?
    What's the average temperature in Nairobi?
    What is the molar mass of glucose?
    What is the discharge of the Congo River?
    What is the displacement of the USS Nimitz?
    What is the range of a Cessna 172?
    What is the horsepower of a Ferrari F40?
    What is the voltage of mains power in Japan?
    What is the frequency of concert A?
    What's the price of a barrel of Brent?
    What is the minimum wage in Germany?
    What is the VAT rate in Hungary?
    What is the HDI of Norway?
    What is the Gini coefficient of South Africa?
    What is the population density of Macau?
    What is the magnitude of Vega?
    What is the gravity on the Moon?
    What is the span of the Akashi Kaikyō Bridge?
    What is the gauge of Indian railways?
    What's the enrolment of Ohio State?
    What is the circulation of the Yomiuri Shimbun?
    What is the weight of the FIFA World Cup trophy?
    What is the distance between Cairo and Cape Town?
    What is the lifespan of a housefly?
    What is the duration of a rugby match?
    What is the radius of the Sun?
    What is the alcohol content of Guinness?
    What is the calibre of an AK-47?
    What is the tempo of Stayin' Alive?
    What is the market cap of Nvidia?
    What's the national debt of Italy?
    What is the hardness of quartz?
    What is the refractive index of diamond?
    What's the speed limit on Polish motorways?
    What is a normal body temperature?
    What's the maximum dose of ibuprofen?
    What was the highest temperature ever recorded?
    What is Magnus Carlsen's peak rating?
    What's the highest possible break in snooker?
    What is the size of Vatican City?
    What was the margin of victory in the 2019 Indian election?
    What is the square root of 289?
    What's 15 percent of 240?
    what is 12 times 14
    What is Avogadro's number?
    What is absolute zero in Celsius?
    Convert 10 miles to kilometres.
    What's 70 Fahrenheit in Celsius?
    What is the smallest prime above 100?
    What percentage of the body is water?
    What share of French electricity is nuclear?
    What proportion of Canadians speak French?
    What fraction of an iceberg is underwater?
    What percent of people are left-handed?
    What are the odds of a royal flush?
    What is the chance of being struck by lightning?
    Which shirt number did Cruyff have?
    Where does Japan rank by population?
    At what temperature does paper burn?
    At what altitude do airliners fly?
    At what speed does the Earth spin?
    At what depth does sunlight disappear in the ocean?
    What temperature should chicken be cooked to?
    What size is an A4 sheet?
    What height is a basketball hoop?
    What distance is a furlong?
    What amount did Norway put in its oil fund?
    Is a marathon 40 or 42 kilometres?
    Did Beethoven write nine or ten symphonies?
    Was Jesus 30 or 33 when he died?
    Does Mars have one moon or two?
    Is Everest 8,848 or 8,611 metres high?
    Are there seven continents or six?
    Is a rugby league team 13 or 15 players?
    does water boil at 90 or 100 degrees
    Has Italy won three World Cups or four?
    Is the voting age in Austria 16 or 18?
    Do cats have 18 or 20 toes?
    Is Tokyo's population closer to 14 million or 40 million?
    Is a US gallon 3.8 or 4.5 litres?
    206 or 306, how many bones do we have?
    Does a violin have four strings or five?
    Is the French president's term five or seven years?
    Did the Hundred Years' War last 100 or 116 years?
    Is UK VAT 17.5 or 20 percent?
    Are there three, four or five Toy Story films?
    baker's dozen 12 or 13
    Does a cow have one stomach or four?
    Is an Olympic pool 25 or 50 metres long?
    Did Bolt run 9.58 or 9.69 in Berlin?
    Was Cobain 27 or 28?
    Is the Channel Tunnel about 30 km or about 50 km?
    Can you tell me how tall the Shard is?
    Could you tell me how many people live in Tuvalu?
    Do you know how old Jane Goodall was when she went to Gombe?
    Do you know the population of Tbilisi?
    Any idea how much a baby elephant weighs?
    Would you know how far Mars is?
    Please give me the altitude of Lhasa.
    Tell me how long the Danube is.
    Find the area of Sicily.
    Look up the price of a Eurail pass.
    Show me the GDP per capita of Luxembourg.
    Calculate the distance from Oslo to Rome.
    Estimate the number of stars in the Milky Way.
    I wonder how many bridges Venice has.
    I'd like to know how heavy the Liberty Bell is.
    I can't remember how many Narnia books there are.
    I need the freezing point of seawater.
    I forgot the number of lines in a limerick.
    I'm curious what a Formula One car weighs.
    I'm hiking it next month, so how long is the West Highland Way?
    My son wants to know how big a T. rex was.
    For a quiz: how many squares on a chessboard?
    We're driving from Lisbon to Porto, how far is that?
    If I fly from Dubai to Auckland, how many hours is it?
    When Apollo 11 launched, how old was Armstrong?
    Including overseas territories, how large is France?
    Roughly how many words are in English?
    About how much does a cloud weigh?
    population of mongolia
    eiffel tower height
    nile length km
    moon distance
    tom cruise height
    elon musk net worth
    iphone 15 price
    avocado calories
    gold price per gram
    texas area square miles
    inception runtime
    old trafford capacity
    mount kenya elevation
    cat gestation period
    jupiter moons count
    bezos age
    india gdp
    giraffe neck length
    messi career goals
    mariana trench depth feet
    tokyo to osaka distance
    pluto temperature
    ww2 casualties total
    harvard acceptance rate
    usd to inr rate
    no. of keys on an accordion
    sahara annual rainfall
    average height dutch men
    game of thrones number of seasons
    oxygen atomic weight
    golden retriever lifespan
    titanic passengers number
    inflation rate argentina
    london marathon record time
    How many volcanoes are active in Japan?
    How many albums has Madonna released?
    How many Nobel laureates come from Hungary?
    How many letters are in the Hawaiian alphabet?
    How many hearts does an earthworm have?
    How many passengers can an A380 carry?
    How many visitors does the Prado get a year?
    How many ships were in the Spanish Armada?
    How many chapters are in the Quran?
    How many points is a touchdown?
    How many laps is the Monaco Grand Prix?
    How many eggs does a hen lay in a year?
    How many amendments does the US Constitution have?
    How many siblings did Napoleon have?
    How many runways has Schiphol?
    How many members are in BTS?
    How many species of penguin exist?
    How many astronauts have walked on the Moon?
    How many electrons does chlorine have?
    How many caps did Buffon earn?
    How many terms did Roosevelt serve?
    How many tiles come in a Scrabble set?
    How many Catholics are there in the Philippines?
    how many sides does a heptagon have
    how many weeks in a year
    how many grammys does beyonce have
    how many states in nigeria
    how many bytes in a kilobyte
    how many km around lake geneva
    how many seasons did kobe play
    How many cities in Turkey have over a million people?
    How many of Shakespeare's plays are set in Italy?
    How many more people live in Delhi than in Mumbai?
    How old is Damascus?
    How old was Picasso when he painted Guernica?
    How old is Bart Simpson?
    What age was Anne Frank when she began her diary?
    At what age do kids start school in Finland?
    At what age did Federer retire?
    What was Churchill's age in 1940?
    how old was the queen when she died
    What is the median age in Niger?
    How tall do sunflowers grow?
    How high is the net in volleyball?
    How long are an anaconda's fangs?
    How wide is the Grand Canyon?
    How deep is the Channel?
    How big do Maine Coons get?
    How heavy is a sumo wrestler on average?
    How far did Lewis and Clark travel?
    How fast is a tennis serve by Isner?
    How hot should a sauna be?
    How cold is liquid helium?
    How far apart are the Diomede Islands?
    How long is Bohemian Rhapsody?
    How long did Apollo 11 stay on the Moon?
    How long does rice keep in the fridge?
    How long was the Pony Express in business?
    How long until the Sun dies?
    How late in pregnancy can you fly, in weeks?
    How big was the Roman army?
    How common is colour blindness?
    How high did Baumgartner jump from?
    How far north is Svalbard in degrees?
    How low is the Dead Sea shore?
    How large a crowd fits in the Colosseum?
    How valuable is the Hope Diamond?
    How cheap is petrol in Venezuela?
    How much did Alaska cost?
    How much does the Earth weigh?
    How much protein does an egg contain?
    How much snow falls in Sapporo?
    How much is the fine for chewing gum in Singapore?
    How much energy does the Three Gorges Dam generate?
    How much coffee does Brazil export?
    How much do pandas eat?
    How much RAM did the Commodore 64 have?
    How much of Australia is desert?
    What did Disney pay for Lucasfilm?
    What does a London bus ride cost?
    What do Premier League referees get paid?
    What's a first edition of The Hobbit worth?
    What is Harvard's tuition?
    What's the fare from JFK to Manhattan?
    What is the entry fee for Petra?
    What's the rent for a flat in Zurich on average?
    What was the ransom for Richard the Lionheart?
    What's the prize money at Wimbledon?
    What does a newborn kangaroo weigh?
    What did the thermometer hit in Death Valley in 1913?
    What does a standard wine bottle hold?
    What is Shaquille O'Neal's shoe size?
    What's Einstein's estimated IQ?
    What is Ethiopia's coffee output?
    What's Mumbai's yearly rainfall?
    What is Saturn's axial tilt?
    What is Chile's coastline length?
    What was Rome's population at its peak?
    What's a hummingbird's heart rate?
    What is the Hubble mirror's diameter?
    What was Babe Ruth's batting average?
    What is the escape velocity of Earth?
    What is the shelf life of canned beans?
    What is the incubation period of chickenpox?
    What is the par at Augusta?
    What is the resolution of the human eye in megapixels?
    What is the payload of Falcon Heavy?
    What is the charge of a proton?
    What's the interest rate at the Bank of England?
    What is the surface area of human lungs?
    What is the width of a tennis court?
    What is the thickness of a credit card?
    What is the pressure at the bottom of the ocean?
    What is the word count of Ulysses?
    What is the endowment of Yale?
    What is the membership of the Chinese Communist Party?
    What was the yield of the Tsar Bomba?
    What's the drop of Victoria Falls?
    What is the fuel consumption of a Prius?
    What is the battery capacity of a Nissan Leaf?
    What's the sum of the numbers on a roulette wheel?
    Height of Christ the Redeemer?
    Population of Winnipeg in 2016?
    Weight of a cricket ball?
    Number of Beatles number ones?
    Cost of the Apollo programme?
    Distance from the pitcher's mound to home plate?
    Length of the Gotthard Base Tunnel?
    The Amazon basin covers what area?
    Mercury freezes at what temperature?
    Light covers what distance in a year?
    A Stradivarius fetches about what?
    Lake Superior goes down how far?
    How often is the Ryder Cup played?
    How often do snakes shed?
    how often does it rain in lima
    How frequently do total eclipses occur?
    Does Jupiter take 12 or 29 years to orbit?
    Is a decathlon eight events or ten?
    Were there 12 or 13 original colonies?
    Is the Shard 310 or 410 metres?
    What does a Boeing 737 cost new?
    What does an adult gorilla weigh?
    What did Van Gogh's Sunflowers fetch at auction?
    What does a teacher get paid in Luxembourg?
    What did Bob Beamon jump in Mexico City?
    What does olive oil smoke at?
    What is Manchester United valued at?
    What's the toll on the Øresund Bridge?
    How old is Yoko Ono?
    How old was Keats at his death?
    At what age do lions mature?
    rihanna age
    How old is the Great Barrier Reef?
    What is the perimeter of Central Park?
    What is the luminosity of Betelgeuse?
    What is the altitude of Addis Ababa?
    What is the tonnage of the Queen Mary 2?
    What is the birth rate of Mali?
    What is the crew size of a Typhoon submarine?
    What is the torque of a Ford Ranger?
    What is the glycaemic index of white rice?
    What's the humidity in Singapore on average?
    What is the catchment area of the Volga?
    What was the box office of Barbie?
    What is the seating capacity of La Scala?
    What is the eccentricity of Mercury's orbit?
    How many emirates form the UAE?
    How many tracks are on Abbey Road?
    How many moai stand on Easter Island?
    How many wickets did Muralitharan take?
    How many parishes has Jamaica?
    How many times did Borg win Wimbledon?
    how many teeth do sharks go through
    how many people work at cern
    Count the moons of Uranus.
    Could you give me the number of oblasts in Ukraine?
    I was wondering how far Timbuktu is from the sea.
    Remind me how long a fortnight is.
    Do you know how much a gold bar weighs?
    Tell me how fast a peregrine dives.
    How deep is the Kola borehole?
    How wide is the Amazon at its mouth?
    How tall are emperor penguins?
    How hot is lava?
    How long is the Rhône?
    lake como depth
    porsche 911 top speed
    malta population density
    dune page count
    Bolivia lies how high above the sea?
    Ten stone is what in kilos?
