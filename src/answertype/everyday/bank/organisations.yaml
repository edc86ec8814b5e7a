- dbpedia: dbo:Company
  wikidata: {Q4830453: business, Q6881511: enterprise, Q891723: public company}
  questions: |
    Who makes the PlayStation?
    Who manufactures the Kindle?
    Who produces Nutella?
    Who acquired Whole Foods?
    Who supplies the chips for iPhones?
    Who sells the Big Mac?
    who makes kitkat
    who owns ben and jerry's
    who makes ozempic
    Who developed Photoshop?
    Who operates the Channel Tunnel?
    Who is Coca-Cola's biggest competitor?
    Who sponsors Arsenal's shirts?
    Who makes Manchester United's kit?
    Who did Exxon merge with?
    Who took over Cadbury?
    Who is the world's largest private employer?
    Who audited Enron?
    Who built the Burj Khalifa as main contractor?
    Who built the Titanic at its Belfast yard?
    Who makes Post-it notes?
    Who distributes Red Bull in Japan?
    Who provides the electricity in most of France?
    Who launched the first camera phone?
    Who runs the Xbox Live service?
    Who's behind TikTok?
    Whose slogan is "Just Do It"?
    Whose logo is a bitten apple?
    Whose headquarters are in Bentonville?
    Whose mascot is a gecko?
    To whom did IBM sell its PC business?
    By whom is Gore-Tex manufactured?
    For whom did Tim Cook work before Apple?
    Who does Sundar Pichai work for?
    Who is bigger, Samsung or Sony?
    Who sells more, Pepsi or Coca-Cola?
    Do you know who makes Duracell batteries?
    I wonder who owns Gucci these days.
    Can you tell me who manufactures the ThinkPad?
    Who holds the patent on Viagra?
    Who operated the Deepwater Horizon well?
    Who markets Tylenol?
    Who are the main makers of wind turbines?
    who delivers parcels in brown vans
    Who created the Android operating system before Google bought them?
    Who supplies tyres to Formula One?
    Who owns the Dove brand?
    Which company invented the Walkman?
    Which firm makes the machines that print advanced chips?
    What corporation was first to be worth a trillion dollars?
    Which retailer sells the Billy bookcase?
    Which tech giant is based in Redmond?
    What business did Jeff Bezos start in his garage?
    Which conglomerate owns Louis Vuitton?
    Which drugmaker partnered with BioNTech?
    Which oil major is headquartered in Dhahran?
    Which startup did Facebook buy for 19 billion dollars?
    What supermarket chain is the biggest in Britain?
    Which toymaker is from Billund?
    Which coffee chain began at Pike Place?
    Which telecom operator runs M-Pesa?
    Which insurer was bailed out in 2008?
    What did Steve Jobs found after leaving Apple?
    Where did Satya Nadella work before Microsoft?
    What are Alphabet's subsidiaries?
    Which is older, Nokia or Nintendo?
    Is Adidas or Puma bigger?
    Was it Kodak or Fuji that built the first digital camera?
    visa vs mastercard which has more customers
    Name the maker of the Roomba.
    List companies headquartered in Eindhoven.
    Give me the biggest mining firms in Australia.
    largest company by revenue
    oreo manufacturer
    youtube parent company
    swiss watchmakers
    I can't remember the Finnish firm that makes lifts.
    trying to find the outfit that makes those orange scissors
    WhatsApp belongs to which company?
    This Korean chaebol began as a trader of dried fish.
    My boiler says Vaillant but my fridge says Beko; which group owns Beko?
    Which company founded in Sweden and now based in Switzerland makes drink cartons?
    Which fast food chain has the most restaurants in the city of Tokyo?
    What enterprise did Rockefeller build?
    Could you tell me which multinational sells Pampers?
    Which employer has the most staff in Wolfsburg?
    Who makes Marmite?
    who manufactures lipitor
    Who acquired Slack?
    Who fabricates Apple's processors?
    Whose adverts say "Because you're worth it"?
    What did Jack Ma found?
    Where does Jensen Huang work?
    Which chipmaker is behind Ryzen?
    What clothing chain comes from Yamaguchi?
    Which streaming giant began by posting DVDs?
    Which energy trader went bust in 2001?
    Which hotel group runs Sheraton?
    What blood-testing venture did Elizabeth Holmes run?
    Which cosmetics house sells Chanel No. 5?
    Which trading corporation ruled Bengal?
    What consultancy did Pete Buttigieg work at?
    Which brands does Unilever own?
    What courier has an arrow hidden in its logo?
    Which ride-hailing firm is big in Southeast Asia?
    Which cruise operator owns Cunard?
    Which camera maker is based in Wetzlar?
    What's the biggest cement producer in Mexico?
    Which jeweller uses little blue boxes?
    Which tractor manufacturer paints everything green?
    What did Warren Buffett turn from a textile mill into an empire?
    Did Intel or AMD come first?
    Is Skype owned by Google or Microsoft?
    uber or lyft, which was founded earlier
    Shell versus BP: which earns more?
    fortune 500 companies in ohio
    maker of tabasco
    biggest chocolate producer company
    zara owner company
    pharma firms in basel
    Show me the constituents of the Dow Jones.
    Name three Japanese electronics makers.
    Find businesses started by Richard Branson.
    Would you know which group bought Tiffany?
    The Game Boy was a product of which business?
    This Danish giant moves a sixth of the world's containers.
    Which listed firm with headquarters in Taiwan assembles most iPhones?
    Which utility ran the Fukushima power station?
    Which auction house sold the painting Salvator Mundi?
    What guitar maker builds the Stratocaster?
    Which software vendor is in the town of Walldorf?
- dbpedia: dbo:Company
  wikidata: {Q786820: automobile manufacturer, Q4830453: business}
  questions: |
    Who owns Bentley?
    Who builds the Mustang?
    who manufactures the ioniq 5
    Whose badge is a prancing horse?
    Who bought Volvo from Ford?
    Who sells the most electric cars?
    Which carmaker has four rings as its logo?
    What automaker introduced the three-point seatbelt?
    Which marque built the Countach?
    Is Porsche or Ferrari older?
    czech car manufacturer
    Name the maker of the 2CV.
    The Miata is made by which manufacturer?
    Which car firm is based in Trollhättan?
    What make is the Impreza?
    Which motorcycle maker is from Bologna?
    Who built the Model T?
    korean car brands
    Which sells more, Toyota or Volkswagen?
    I keep seeing a trident badge on cars, whose is it?
    What manufacturer has its museum in Zuffenhausen?
- dbpedia: dbo:Company
  wikidata: {Q936518: aerospace manufacturer, Q4830453: business}
  questions: |
    Who builds the A380?
    Who makes the engines for the Dreamliner?
    Who manufactured the Spitfire?
    who makes the f-35
    Who launches the Falcon 9?
    Which planemaker is based in Brazil?
    Boeing or Airbus, who delivered more jets last year?
    Which contractor built the Apollo lunar module?
- dbpedia: dbo:Company
  wikidata: {Q210167: video game developer, Q1137109: video game publisher}
  questions: |
    Who developed The Witcher 3?
    Who makes Fortnite?
    Who published Elden Ring?
    who made skyrim
    Who's the developer of Angry Birds?
    Who owns the Call of Duty franchise?
    Which studio created Half-Life?
    hollow knight developer
    Was Sonic made by Sega or Nintendo?
    Name the studio that makes Final Fantasy.
- dbpedia: dbo:Company
  wikidata: {Q1762059: film production company, Q375336: film studio, Q1107679: animation studio}
  questions: |
    Who animated Toy Story?
    Who owns the film rights to Spider-Man?
    Who bought Lucasfilm?
    Whose films open with a roaring lion?
    who released everything everywhere all at once in cinemas
    Which studio made My Neighbor Totoro?
    What production company is behind Wallace and Gromit?
    oldest hollywood studio
    Was Shrek made by Pixar or DreamWorks?
    Name the British studio known for its Dracula films.
    Godzilla comes from which studio?
- dbpedia: dbo:Airline
  wikidata: {Q46970: airline}
  questions: |
    Who operated the Concorde besides Air France?
    Who is the flag carrier of Indonesia?
    who flies to easter island
    Whose planes have a kangaroo on the tail?
    Who has the biggest A380 fleet?
    Who did Continental merge with?
    Which airline is based in Addis Ababa?
    Which carrier uses the code LH?
    What budget airline is orange?
    oldest airline still flying
    Which is bigger, Emirates or Etihad?
    List the members of Star Alliance.
    I'm trying to recall the carrier whose jet came down at Lockerbie.
    Name Iceland's national carrier.
    Can you tell me which airlines serve Kathmandu?
    Which low-cost operator does Michael O'Leary run?
    What airline did Niki Lauda start?
    Which carrier has a crane on its tail?
    Which operator lost flight 370?
    Who flies from Helsinki to Tokyo?
    chile's main airline
    Is KLM or Qantas older?
    Captain Sullenberger flew for which carrier?
    I'm going to Ulaanbaatar, which airlines go there?
    Which airline first flew the aircraft Boeing 747?
- dbpedia: dbo:Bank
  wikidata: {Q22687: bank}
  questions: |
    Who issues the euro?
    Who sets interest rates in Britain?
    Who took over Credit Suisse?
    Who bought Merrill Lynch in 2008?
    who prints japanese yen notes
    Which lender did Nick Leeson bring down?
    oldest bank in the world
    Name India's central bank.
    Is HSBC or Barclays larger?
    What Wall Street institution does Jamie Dimon lead?
    Which Spanish bank bought Abbey National?
    Which bank is the biggest in China?
    What lender had a run in Britain in 2007?
    Which Wall Street firm did Hank Paulson head?
    canadian big five banks
    Which California bank failed in 2023?
    I need the name of Germany's central bank.
    What institution keeps Switzerland's gold?
- dbpedia: dbo:RecordLabel
  wikidata: {Q18127: record label}
  questions: |
    Who signed the Beatles in 1962?
    Who released Nirvana's Bleach?
    Who is Adele signed to?
    Who put out Unknown Pleasures?
    Who dropped the Sex Pistols after three months?
    With whom did Elvis cut his first records?
    Who did BTS sign with?
    Who owns the masters of Kind of Blue?
    Which label did Berry Gordy found?
    What record company released Thriller?
    Which imprint did Dr. Dre start in 1996?
    billie eilish record label
    Was Otis Redding on Stax or Motown?
    Name the jazz label with the Reid Miles covers.
    List the labels Prince recorded for.
    Tubular Bells came out on which label?
    I can't remember the indie label Oasis were on.
    Which label is Ed Sheeran on?
    What did Rick Rubin and Russell Simmons found?
    Which major turned down the Beatles?
    aphex twin label
    Show me record labels based in Nashville.
    Do you know what label the band Arctic Monkeys are with?
- dbpedia: dbo:Publisher
  wikidata: {Q2085381: publishing house, Q1320047: book publisher}
  questions: |
    Who published Harry Potter in Britain?
    Who publishes the Lancet?
    Who publishes Batman comics?
    who publishes shonen jump
    Who first printed Lolita?
    Whose paperbacks have orange spines?
    Who issues the journal Nature?
    Who is Stephen King's publisher?
    Which publishing house did T. S. Eliot work for?
    What press did Virginia Woolf set up?
    publisher of vogue
    Is Spider-Man published by Marvel or DC?
    Name the publisher known for romance novels.
    Which academic publisher is the oldest?
    The Hobbit was first brought out by which firm?
    Which house publishes Tintin?
    What publisher rejected Animal Farm?
    Which press prints the OED?
    manga publisher of attack on titan
    Could you tell me which publisher brought out Ulysses?
    The novel Catch-22 was issued by which house?
- dbpedia: dbo:Brewery
  wikidata: {Q131734: brewery}
  questions: |
    Who makes Punk IPA?
    Which brewery is the oldest in the world?
    trappist breweries in belgium
    Name the brewer based at St James's Gate.
    What brewery makes London Pride?
- dbpedia: dbo:Winery
  wikidata: {Q156362: winery}
  questions: |
    Who makes Grange shiraz?
    Which winery won the red tasting at the Judgment of Paris?
    Name the champagne house behind Cristal.
    oldest winery in napa
    Which estate produces Sassicaia?
- dbpedia: dbo:LawFirm
  wikidata: {Q613142: law firm}
  questions: |
    Which law firm leaked the Panama Papers?
    largest law firm by revenue
    Name the Magic Circle firms.
    At what law firm did the Obamas meet?
    Which solicitors' practice acts for the royal family?
- dbpedia: dbo:BusCompany
  wikidata: {Q740752: transport company}
  questions: |
    Who runs the green long-distance coaches in Germany?
    Which bus company has a running dog as its logo?
    coach operator london to oxford
    Name the main bus operator in Edinburgh.
    What bus line serves Kowloon?
- dbpedia: dbo:PublicTransitSystem
  wikidata: {Q5503: rapid transit}
  questions: |
    Which metro system is the oldest?
    What's the rapid transit in San Francisco called?
    longest subway network in the world
    Name the underground famous for its chandeliers.
    Which transit system uses the Octopus card?
- dbpedia: dbo:Company
  wikidata: {Q249556: railway company}
  questions: |
    Who runs the trains between London and Paris?
    Who operates the TGV?
    Which railway company runs the Tokaido Shinkansen?
    german national rail operator
    Who provides intercity passenger rail in the US?
- dbpedia: dbo:Band
  wikidata: {Q215380: musical group, Q5741069: rock group}
  questions: |
    Who sang Bohemian Rhapsody?
    Who did Hotel California?
    Who released OK Computer?
    who sings mr brightside
    who did stairway to heaven
    Who had a hit with Take On Me?
    Who won Eurovision with Waterloo?
    Who did Dave Grohl drum for?
    Who does Bono sing with?
    Who was Sting with before going solo?
    Who backed Bob Marley?
    Whose album is Rumours?
    Whose lead singer is Chris Martin?
    Whose mascot is Eddie?
    Who did Joy Division become?
    Who made the album Back in Black?
    Who plays Enter Sandman?
    With whom did Slash make his name?
    Who sold more records, the Beatles or the Stones?
    Who came first, Blur or Oasis?
    Do you know who recorded Wonderwall?
    I forgot who did Sweet Child o' Mine.
    Who originally recorded Paint It Black?
    who were the guys that sang africa
    Who is Mick Jagger the frontman of?
    Which band did Freddie Mercury front?
    What duo wore robot helmets?
    Which trio released Synchronicity?
    Which K-pop act sang Dynamite?
    What girl group was Beyoncé in?
    Which German outfit is known for pyrotechnics?
    What was Kurt Cobain's band called?
    Which rap collective came from Staten Island?
    What did Paul McCartney form after the Beatles?
    Name the Tuareg rock band from Mali.
    List bands from Manchester.
    swedish metal bands
    band with the tongue logo
    Was it Metallica or Megadeth that fired Dave Mustaine?
    Are Queen or Abba older?
    Zombie was a hit for which Irish group?
    This Liverpool foursome split in 1970.
    trying to remember that band with the cartoon members
    I heard Seven Nation Army at the match, which band is it by?
    Which group formed in Athens, Georgia, and had a hit with Losing My Religion?
    Can you name the ensemble Ry Cooder recorded in Havana?
    Which rock act has a drummer with one arm?
    Which band's song is the theme of Friends?
    Who did Creep?
    who sang dancing queen
    Who recorded London Calling?
    Who is Robert Smith the singer for?
    Which act released Nevermind?
    What was Björk in before her solo career?
    Which Australian rockers have a guitarist in school uniform?
    What group did Diana Ross leave?
    Which quartet made The Joshua Tree?
    What electronic pioneers came from Düsseldorf?
    Which bands has Eric Clapton been in?
    Which brothers sang Stayin' Alive?
    What supergroup included Dylan, Harrison and Orbison?
    Which Italian rockers won Eurovision 2021?
    What's Jennie's K-pop group?
    grunge bands from seattle
    thom yorke side project band
    best selling girl group
    Name the ska outfit behind Ghost Town.
    Give me some punk groups from California.
    Is Kashmir by Led Zeppelin or Deep Purple?
    Which formed first, Kiss or Aerosmith?
    Could you tell me what group Phil Collins drummed in?
    There's this Mongolian band with throat singing, what are they called?
    Lars Ulrich co-founded which band?
    These Texans are known for their long beards.
    Which group on the label Sub Pop made Helplessness Blues?
    Which band named after an archduke comes from the city of Glasgow?
- dbpedia: dbo:ComedyGroup
  wikidata: {Q18510489: comedy troupe}
  questions: |
    Who did the dead parrot sketch?
    Which comedy troupe was John Cleese in?
    Name the comedy trio Andy Samberg belongs to.
    canadian sketch group with dave foley
    Which slapstick act included Moe and Curly?
- dbpedia: dbo:Organisation
  wikidata: {Q42998: orchestra}
  questions: |
    Which orchestra plays the New Year's Concert?
    Who did Simon Rattle conduct until 2018?
    oldest symphony orchestra in america
    Name the orchestra that recorded the Star Wars score.
    What ensemble did Barenboim and Said found?
- dbpedia: dbo:PoliticalParty
  wikidata: {Q7278: political party}
  questions: |
    Who won the 1997 UK general election, Labour or the Conservatives?
    Who holds the majority in the Bundestag?
    Who controls the US Senate, Democrats or Republicans?
    Who is in coalition with the CDU?
    Who won the most seats in India in 2014?
    Who has governed Singapore since 1959?
    Who are the official opposition in Canada?
    whose symbol is the elephant in us politics
    Who did the Liberals merge with in 1988?
    Who nominated Lincoln in 1860?
    Who came second in seats at the last Dutch election?
    Who does Nigel Farage lead now?
    Who ruled Mexico for 71 years straight?
    Who did Churchill defect to in 1904?
    Which party did Mandela lead?
    What party does Modi belong to?
    Which political movement did Beppe Grillo found?
    What is Bernie Sanders's political affiliation?
    Which party is in power in Japan?
    macron's party
    Name the far-right party in Sweden.
    List the parties in the Knesset.
    Was Eisenhower a Democrat or a Republican?
    Thatcher led which party?
    Which political group ran East Germany?
    I can't remember the Greek left-wing party Tsipras headed.
    Could you tell me what party Lula is in?
    Which ticket did Theodore Roosevelt run on in 1912?
    which party wants welsh independence
    Whose colours are orange and whose leader was Jack Layton?
    Which party did Gandhi belong to?
    What did Erdoğan found in 2001?
    Which party governs Hungary?
    What party was Willy Brandt in?
    Which movement did Perón's followers form?
    Which Canadian party only runs in Quebec?
    What's Giorgia Meloni's party called?
    Which faction did Lenin lead?
    Which parties make up the Swiss government?
    ruling party of tanzania
    jeremy corbyn political party
    Is Trudeau a Liberal or a Conservative?
    Which is older, Fianna Fáil or Fine Gael?
    Name the party Chiang Kai-shek led.
    Show me the left-wing parties of Spain.
    Do you know what party Aung San Suu Kyi founded?
    The mayor of London is a member of which party?
    This party won every Japanese election from 1958 to 1990.
- dbpedia: dbo:GovernmentAgency
  wikidata: {Q327333: government agency}
  questions: |
    Who approves new medicines in the US?
    Who collects taxes in Britain?
    Who investigates plane crashes in America?
    Who issues US passports?
    Who regulates broadcasting in the UK?
    Who runs the US census?
    Who manages Yellowstone?
    Who protects the American president?
    who issues driving licences in wales
    Who names hurricanes and forecasts them in Miami?
    Who oversees Wall Street?
    Who enforces federal drug laws?
    Which agency did J. Edgar Hoover head?
    What federal body tracks disease outbreaks?
    Which ministry handles visas in Japan?
    Which department is housed in the Pentagon?
    uk weather service
    Name the watchdog for data protection in France.
    Is it the FDA or the USDA that inspects meat?
    Which government office grants patents in Germany?
    What police force is based at Scotland Yard?
    I need the authority that handles disaster relief in the States.
    Who mints American coins?
    Who polices food safety in Britain?
    Who certifies airliners in the US?
    Which bureau investigated the Unabomber?
    What authority runs London's buses and Tube?
    Which regulator fined Volkswagen over emissions in America?
    What's Canada's national police called?
    agency that created arpanet
    Name the office that publishes UK statistics.
    Which ministry did Goebbels run?
    Could you tell me which department issues green cards?
    Eliot Ness worked for which federal unit?
- dbpedia: dbo:GovernmentAgency
  wikidata: {Q47913: intelligence agency}
  questions: |
    Who captured Eichmann in Argentina?
    Who did Putin work for in Dresden?
    Which spy agency is based at Langley?
    east german secret police
    What intelligence service did Snowden leak from?
- dbpedia: dbo:GovernmentAgency
  wikidata: {Q17505024: space agency}
  questions: |
    Who launched the Voyager probes?
    Who operates the Hubble telescope?
    Who sent Chandrayaan-3 to the Moon?
    Which space agency built Rosetta?
    japanese space agency
    Was Cassini run by NASA or ESA?
- dbpedia: dbo:Legislature
  wikidata: {Q11204: legislature, Q189445: bicameral legislature, Q37002670: unicameral legislature}
  questions: |
    Who passes federal laws in Germany?
    Who can impeach a US president?
    Who meets at Holyrood?
    What is Israel's parliament called?
    Which legislature is the oldest in the world?
    What's the name of Russia's lower house?
    japanese national assembly name
    Name the upper chamber in India.
    Which body makes the laws of the Isle of Man?
    Which chamber ratifies treaties, the House or the Senate?
    Norway's lawmakers sit in which assembly?
    What governing council represents Catalonia's voters?
    What is Poland's lower house called?
    Which assembly sits in the Palais Bourbon?
    Which body elects the German chancellor?
    swedish parliament name
    What did Cromwell dissolve in 1653?
    Tell me the name of Ukraine's legislature.
- dbpedia: dbo:InternationalOrganisation
  wikidata: {Q484652: international organization, Q245065: intergovernmental organization}
  questions: |
    Who designates World Heritage Sites?
    Who bailed out Argentina in 2018?
    Who inspects nuclear sites in Iran?
    Who settles trade disputes between countries?
    Who sends the blue helmets?
    who sets oil production quotas
    What did the United Nations replace?
    Which bloc groups the Southeast Asian nations?
    Which international bodies is Switzerland a member of?
    What did Britain vote to leave in 2016?
    un agency for refugees
    Name the organisation headquartered in Addis Ababa that unites a continent.
    Which is older, NATO or the Warsaw Pact?
    Which intergovernmental body runs the Large Hadron Collider?
    Brazil and Argentina founded which trade bloc?
    List the organisations Canada belongs to.
    What does Tedros head?
    Which club of rich countries is based in Paris?
    What organisation unites Britain's former colonies?
    Which body issues red notices?
    What military pact has an Article 5?
    Which is bigger, the EU or the African Union?
    lender to developing countries based in washington
    Name the UN body for children.
    Saudi Arabia and Venezuela are both in which cartel?
    I forget the grouping of Brazil, Russia, India and China.
- dbpedia: dbo:Non-ProfitOrganisation
  wikidata: {Q163740: nonprofit organization, Q708676: charitable organization, Q79913: non-governmental organization}
  questions: |
    Who runs Wikipedia?
    Who owned the Rainbow Warrior?
    Whose logo is a panda?
    Who publishes the Corruption Perceptions Index?
    Who maintains Firefox?
    Who looks after stately homes in England?
    Which charity did Henry Dunant found?
    What NGO campaigns for prisoners of conscience?
    Which nonprofit builds houses with Jimmy Carter?
    largest private foundation
    Name the aid group that began in Oxford in 1942.
    I want to donate to the charity that runs British lifeboats, what's it called?
    Which humanitarian group won the 1999 Peace Prize?
- dbpedia: dbo:Organisation
  wikidata: {Q43229: organization}
  questions: |
    Who awards the Oscars?
    Who assigns internet domain names?
    Who standardises HTML?
    Who compiles the Red List of threatened species?
    Who demoted Pluto?
    Who regulates the French language?
    Who claimed responsibility for the Brighton bombing?
    Who hands out the Grammys?
    Who certifies gold records in America?
    Which organisation did Baden-Powell start?
    What society admits only the top two percent by IQ?
    Which secret society uses a square and compasses?
    Which learned society did Newton preside over?
    Which think tank is based at St James's Square?
    What militant group did Bin Laden lead?
    Which crime syndicate comes from Naples?
    Name the institute where Dolly the sheep was cloned.
    body that sets paper size standards
    What association represents American doctors?
    Which guerrilla movement made peace with Colombia in 2016?
    Which research lab invented the transistor?
    Which organisation did Marcus Garvey found?
    Which association lobbies for gun owners in America?
    What fraternity of motorcyclists began in Fontana?
    Which academy elects forty immortals?
    What movement did Huey Newton co-found?
    Which societies was Darwin a member of?
    Which news agency was founded with carrier pigeons?
    professional body for electrical engineers
    Name the fellowship with twelve steps.
    Which court tries war criminals in The Hague?
    Which research society runs 80 institutes in Germany?
    Rosa Parks was secretary of a branch of which organisation?
    What ballet company did Diaghilev run?
- dbpedia: dbo:Organisation
  wikidata: {Q11422536: international sport governing body, Q2485448: sports governing body}
  questions: |
    Who picks the Olympic host city?
    Who governs world chess?
    who makes the rules in formula 1
    Which body runs European football?
    cricket's world governing body
    Name the federation that oversees swimming.
- dbpedia: dbo:TradeUnion
  wikidata: {Q178790: labor union}
  questions: |
    Who represents Hollywood actors in pay talks?
    Who called the 1984 miners' strike?
    Which union did Lech Wałęsa lead?
    What labor union was Jimmy Hoffa president of?
    biggest trade union in germany
    Name the union for American car workers.
- dbpedia: dbo:ClericalOrder
  wikidata: {Q2061186: religious order}
  questions: |
    Which religious order did Ignatius of Loyola found?
    What order does Pope Francis belong to?
    Which monks make Chartreuse?
    Name Mother Teresa's congregation.
    order of warrior monks suppressed in 1312
    Was Aquinas a Dominican or a Franciscan?
- dbpedia: dbo:MilitaryUnit
  wikidata: {Q176799: military unit, Q781132: military branch}
  questions: |
    Who raided Bin Laden's compound?
    Who guards the Pope?
    Who stormed the Iranian embassy in London?
    Whose motto is Semper Fidelis?
    Which regiment did Custer command?
    Which division held Bastogne?
    What squadron flew the Dambusters raid?
    Which branch of the armed forces did Jimi Hendrix serve in?
    french army unit for foreigners
    Name the company in Band of Brothers.
    Which Roman legion disappeared from Britain?
    Did Prince William serve in the RAF or the Royal Marines?
    The Red Arrows are part of which force?
    What was Germany's wartime air force called?
    Which army was surrounded at Stalingrad?
    Which unit did Theodore Roosevelt lead in Cuba?
    What corps did Rommel command in Libya?
    Which airborne division is the Screaming Eagles?
    What outfit did JFK serve in?
    Which fleet is based at Sevastopol?
    ottoman elite infantry
    Name the Black fighter group from Alabama.
    Prince Harry served with which regiment?
    Which brigades fought at Goose Green?
    I can't remember the bodyguard of the Roman emperors.
- dbpedia: dbo:BroadcastNetwork
  wikidata: {Q1254874: television network, Q2001305: television channel}
  questions: |
    Who airs Saturday Night Live?
    Who broadcast Breaking Bad?
    Who shows Doctor Who in Britain?
    Who has the rights to the Super Bowl this year?
    who aired the sopranos
    Who cancelled Firefly?
    Who televises the Tour de France in France?
    Who does Anderson Cooper work for?
    Whose logo is a peacock?
    Who commissioned Squid Game?
    Which network did Ted Turner launch in 1980?
    What broadcaster is based in Doha?
    Which network carried Seinfeld?
    japan's public broadcaster
    Was Lost on ABC or CBS?
    Name the network behind Game of Thrones.
    Friends originally ran on which network?
    I can't remember who first screened The X-Files.
    Which network airs The Simpsons?
    What was The Wire shown on?
    Which sports broadcaster is in Bristol, Connecticut?
    Where did Twin Peaks first air?
    Which network did Walter Cronkite anchor for?
    brazil's biggest tv network
    Is Survivor on CBS or NBC?
    Can you tell me what network made Borgen?
- dbpedia: dbo:TelevisionStation
  wikidata: {Q1616075: television station, Q2001305: television channel}
  questions: |
    What channel is Bake Off on?
    Which TV channel first played Video Killed the Radio Star?
    channel that shows spongebob
    Who shows Coronation Street?
    Where does RuPaul's Drag Race air?
    Name the Franco-German culture channel.
    Which TV station is Chicago's superstation?
    Is Top Gear on BBC One or BBC Two?
    List the television channels in Ireland.
- dbpedia: dbo:RadioStation
  wikidata: {Q14350: radio station}
  questions: |
    Who broadcasts The Archers?
    Which radio station counts down the Hottest 100?
    What station carries the Grand Ole Opry?
    pirate radio station on a ship 1964
    Name the Seattle station known for live sessions.
    Which station did John Peel work at?
- dbpedia: dbo:Broadcaster
  wikidata: {Q15265344: broadcaster}
  questions: |
    Who is funded by the licence fee?
    Which public broadcaster serves Canada?
    german international broadcaster
    Name Australia's multicultural broadcaster.
- dbpedia: dbo:University
  wikidata: {Q3918: university, Q875538: public university}
  questions: |
    Which university did Stephen Hawking teach at?
    Where did Barack Obama study law?
    Where did Einstein get his doctorate?
    What is Angela Merkel's alma mater?
    Which university is the oldest in Europe?
    Where did Bill Gates drop out from?
    Where did Prince William go to uni?
    What college did Michael Jordan play for?
    Where does Noam Chomsky teach?
    Which institution awarded Marie Curie her degree?
    Which campus did Google start on?
    What school did Zuckerberg launch Facebook at?
    Where was Tolkien a professor?
    Who awarded Martin Luther King his PhD?
    Who developed the AstraZeneca vaccine on the academic side?
    Who runs the Jet Propulsion Laboratory for NASA?
    Who employs Steven Pinker?
    Who has more Nobel laureates, Harvard or Cambridge?
    Who does Oxford race in the Boat Race?
    Which is older, Yale or Princeton?
    Did Clinton go to Oxford or Cambridge?
    mit or caltech which is smaller
    best university in singapore
    natalie portman alma mater
    universities in melbourne
    top engineering schools india
    Name the oldest university in the Americas.
    List the members of the Russell Group.
    Tell me where Kamala Harris did her undergraduate degree.
    Can you tell me where Malala graduated from?
    I forget which uni is in Palo Alto.
    My niece wants to study in Scotland. Which is the oldest university there?
    The Bodleian Library belongs to which university?
    This Moroccan seat of learning was founded by Fatima al-Fihri.
    Which public university in California has a bear mascot and was founded in 1868?
    where did elon musk go to college
    From where did Sheryl Sandberg get her MBA?
    Which polytechnic in Zurich did Einstein attend?
    Where was Jawaharlal Nehru educated after Harrow?
    Which university is in the city of Leuven?
    What institute of technology is in Haifa?
    Where did Alan Turing do his PhD?
    Where did Oprah Winfrey graduate?
    Where was Richard Feynman on the faculty?
    What uni did Emma Watson attend?
    Which university did Jefferson found?
    Which seat of learning holds the Book of Kells?
    Where did Kofi Annan get his master's?
    Which institutions has Paul Krugman taught at?
    Where did Galileo lecture?
    What school are the Fighting Irish from?
    Which college has the Crimson Tide?
    Where did Xi Jinping study chemical engineering?
    Which university has the largest endowment?
    where did tiger woods go to college
    Where did Linus Torvalds study?
    oldest university in scandinavia
    rishi sunak education
    medical universities in poland
    Is Heidelberg or Bologna the older university?
    Was Sagan at Cornell or Columbia?
    Show me universities founded before 1400.
    Name the biggest university in Mexico.
    I'd like to know where Jacinda Ardern got her degree.
    CRISPR pioneer Jennifer Doudna is a professor where?
    Which research university next to the Charles River has a beaver mascot?
    From which institution did Ambedkar earn his first doctorate?
- dbpedia: dbo:College
  wikidata: {Q189004: college}
  questions: |
    Which Oxford college did Thatcher attend?
    What Cambridge college was Newton a fellow of?
    Which women's college did Hillary Clinton graduate from?
    richest oxbridge college
    Name the liberal arts college Steve Jobs dropped out of.
    Which college's choir sings the Nine Lessons?
- dbpedia: dbo:School
  wikidata: {Q3914: school, Q9826: high school}
  questions: |
    Which school did Boris Johnson attend as a boy?
    Where did LeBron James go to high school?
    What boarding school did King Charles go to in Scotland?
    Which high school was integrated by the Little Rock Nine?
    oldest school in england
    Name the secondary school where Lennon formed the Quarrymen.
    Did Churchill go to Eton or Harrow?
    Which prep school did Bill Gates attend?
    Where did Adele go to stage school?
    I'm looking for the lycée where Sartre was a pupil.
    List grammar schools in Kent.
    Where did Prince Harry go to school?
    Which public school gave its name to a ball game?
    What high school did Obama attend in Hawaii?
    kobe bryant high school
    Which academy in New Hampshire did Zuckerberg attend as a teenager?
    Name the Indian boarding school Rajiv Gandhi went to.
    Tom Brown's Schooldays is set at which school?
    Which gymnasium did Einstein leave in Munich?
- dbpedia: dbo:EducationalInstitution
  wikidata: {Q2385804: educational institution}
  questions: |
    Which academy trains US Army officers?
    Where did Miles Davis study music in New York?
    What art school did Gropius found?
    drama school anthony hopkins attended
    Name the conservatoire where Debussy trained.
    Where do British army officers train?
    Which cookery school did Julia Child go to?
- dbpedia: dbo:GovernmentCabinet
  questions: |
    Which cabinet governed Britain during the Blitz?
    Name the German cabinet formed in 2021.
    dutch cabinet that fell over childcare benefits
    In which ministry did Boris Johnson serve as foreign secretary?
    Which government followed Conte's second cabinet?
- dbpedia: dbo:ReligiousOrganisation
  wikidata: {Q1530022: religious organization}
  questions: |
    Which church is headquartered in Salt Lake City?
    What religious body did William Booth found?
    Name the Catholic prelature in The Da Vinci Code.
    religious group that publishes the watchtower
    Which mission did Vivekananda set up?
- dbpedia: dbo:SambaSchool
  questions: |
    Which samba school has the most Rio titles?
    green and pink samba school
    Name the samba school from Nilópolis.
    Which escola de samba has an eagle as its symbol?
    Who won the Rio Carnival parade in 2019?
