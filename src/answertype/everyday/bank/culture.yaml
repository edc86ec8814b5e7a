- dbpedia: dbo:Language
  wikidata: {Q34770: language, Q1288568: modern language}
  questions: |
    What do they speak in Suriname?
    Which language has the most native speakers?
    What was Joseph Conrad's mother tongue?
    What was The Little Prince originally written in?
    Which is harder to learn, Korean or Finnish?
    What tongue is closest to English?
    what do people talk in kerala
    Which language does the word ketchup come from?
    I'm moving to Luanda, what should I learn to get by?
    List the languages printed on an Indian banknote.
    What is the lingua franca of East Africa?
    In what language is the film Parasite?
    What does Sigur Rós sing in?
    Tell me what the Amish speak at home.
    Which Romance language is spoken in Moldova?
    Do Brazilians speak Spanish or Portuguese?
    What is taught as a second language in Finnish schools?
    What is the name of the language with click sounds that Mandela spoke?
    Which languages use the Cyrillic alphabet?
    What is Al Jazeera's main channel broadcast in?
    "Obrigado" is thank you in what?
    andorra language
    What did Kafka write in?
    Which languages has Don Quixote been translated into?
    What are the working languages of the African Union?
    Cantonese versus Mandarin, which is used more in Macau?
    What's spoken on the Faroe Islands besides Danish?
    Could you tell me which language Paraguay has alongside Spanish?
    What did Afrikaans develop from?
    what language is kia ora
    Which dialect is spoken in Naples?
    Besides French, what can you hear in Brittany?
    This isolate is spoken on both sides of the western Pyrenees.
    What is spoken in Greenland?
    Which language did Tagore write in?
    what language is squid game in
    What do most people in Addis Ababa speak?
    Which languages does Roger Federer know?
    What is the mother tongue of most Quebecers?
    Which language gave us the word sauna?
    What's the official tongue of Iran?
    languages of papua new guinea
    What are lessons taught in at the University of Tartu?
    What is The Magic Flute sung in?
    Which is closer to Dutch, German or Frisian?
    What do pilots use to talk to air traffic control?
    What is Le Monde published in?
    Which language is written right to left and spoken in the Maldives?
    I met someone from Cebu, what would they speak?
    What was revived by Eliezer Ben-Yehuda?
    What does Rammstein sing in?
    What language is the South African anthem's first verse?
    Which Celtic languages are still alive?
    What do Haitians speak day to day?
    In Barcelona, are the street signs in Catalan or Spanish?
    What was Pippi Longstocking translated from?
    Name the indigenous language of the Andes with most speakers.
    Which tongue did Catherine the Great grow up with?
    second most spoken language in the usa
    What are Bollywood films mostly made in?
    What do the Sorbs speak?
    Which language is Wikipedia's second largest edition in?
    what's spoken in zanzibar
    Which language is used in the courts of Pakistan?
    What would I hear on the streets of Tashkent?
    The Kalevala was written in which language?
    What did the Navajo code talkers use?
    Which is the main language of Brussels, French or Dutch?
    What is Narcos mostly spoken in?
    Please list the languages of Timor-Leste.
    What did Charlemagne's court write in?
- dbpedia: dbo:Language
  wikidata: {Q2315359: historical language, Q45762: dead language, Q34770: language}
  questions: |
    What did Jesus speak?
    Which ancient language are the Vedas in?
    language of the aztecs
    What was Beowulf composed in?
    What did the Vikings speak?
    Name the languages on the Rosetta Stone.
    Was Newton's Principia published in Latin or English?
- dbpedia: dbo:Language
  wikidata: {Q33215: constructed language}
  questions: |
    Which language did Zamenhof create?
    What do the elves speak in Middle-earth?
    invented language in game of thrones
    What's the name of the conlang with about 120 words?
- dbpedia: dbo:Language
  wikidata: {Q25295: language family}
  questions: |
    Which language family does Hungarian belong to?
    What branch of Indo-European is Welsh in?
    tamil language family
    Name the group of languages that includes Zulu and Swahili.
- dbpedia: dbo:ProgrammingLanguage
  wikidata: {Q9143: programming language}
  questions: |
    Which programming language did Guido van Rossum create?
    What do you code iPhone apps in?
    best language for statistics and plotting
    What was Minecraft first programmed in?
    What runs in every web browser to make pages interactive?
    Name the language Grace Hopper helped design.
    what does rails run on
    Which functional languages target the JVM?
    Tell me what you use to query a relational database.
    What did Bjarne Stroustrup invent?
    Which languages influenced Rust?
    What is WordPress built with?
    Which language did Google create for servers in 2009?
    what are unity scripts written in
    What should a beginner learn to code first?
    Which is faster, C or Ruby?
    What do old banking mainframes run on?
    What did John McCarthy design in 1958?
- dbpedia: dbo:Currency
  wikidata: {Q8142: currency}
  questions: |
    What is the currency of Vietnam?
    What money do I need for Morocco?
    ghana currency
    What did Portugal use before the euro?
    Which is worth more, the pound or the dollar?
    What is legal tender in Ecuador?
    Which currency has the code CHF?
    what cash should i bring to bali
    What replaced the cruzeiro?
    Tell me what Botswana's money is called.
    What is oil priced in?
    Which coin was standard in ancient Athens?
    List the currencies pegged to the US dollar.
    Does Denmark use the euro or the krone?
    What is a kopeck a hundredth of?
    What does the Bank of Korea issue?
    I'm off to Tbilisi and wonder what to exchange my euros for.
    Which money suffered hyperinflation in 1923?
    strongest currency in the world
    What cryptocurrency did Satoshi Nakamoto launch?
    What are salaries paid in in Liechtenstein?
    The ₹ sign denotes what?
    What is the name of the monetary unit of Guatemala?
    What do shops accept in Montenegro?
    What is Poland's money?
    Which currency do Senegal and Mali share?
    what did the greeks use before 2002
    What will an ATM in Prague give me?
    Which is stronger, the yen or the won?
    What currency is used in Hong Kong?
    money in costa rica
    What were Roman soldiers paid in?
    What did Croatia give up in 2023?
    Which tender circulates on Jersey?
    What is the Thai unit of money called?
    What are prices quoted in on the Johannesburg Stock Exchange?
    Can you tell me what they use for cash in Kazakhstan?
    What is the world's main reserve currency?
    Which currency has Mao on its notes?
    What do I tip with in Cairo?
    What do Peruvians pay with?
    Which money did Estonia have before the euro?
    What is accepted in Gibraltar's shops?
    The Central Bank of Nigeria issues what?
    I found a coin from Israel, what currency would it be?
    Rupee or taka, which does Bangladesh use?
    What was East Germany's money?
- dbpedia: dbo:Colour
  wikidata: {Q1075: color}
  questions: |
    What colour is a polar bear's skin?
    What do you get by mixing blue and yellow?
    Which colours are on the flag of Estonia?
    colour of mourning in china
    What shade is the Golden Gate Bridge painted?
    What color jersey does the Tour de France leader wear?
    Which has the longer wavelength, red or violet?
    what does litmus paper turn in acid
    Name the primary colours of light.
    What are the team colours of Boca Juniors?
    What hue is opposite orange on the wheel?
    Tell me the colour of Mace Windu's lightsaber.
    Is a flight recorder black or orange?
    Which belt comes before black in judo?
    What's the official color of Duke University?
    What colour were Elizabeth Taylor's eyes?
    I can't remember what the middle stripe of the Belgian flag is.
    Which tint is associated with the Dutch royal family?
    octopus blood color
    What do cardinals' robes look like, red or purple?
    What is the name of the deep blue Yves Klein patented?
    What colour is the Circle line on the Tube map?
    What does copper turn as it weathers?
    Which color stands for the Green Bay Packers?
    What colour is a giraffe's tongue?
    What do red and white make?
    Which colour do bulls supposedly hate?
    ferrari racing colour
    What shade are New York taxis?
    What colours does Juventus play in?
    Which color is at the top of a rainbow?
    What does a sunset on Mars look like, blue or red?
    What do brides wear in India, which colour?
    What's the tint of a sodium flame?
    Name the colours of the Olympic rings.
    What color is Marge Simpson's hair?
    Which colour represents the UK Labour Party?
    what colour are post boxes in ireland
    What hue was reserved for Roman emperors?
    Which ball is worth seven in snooker, pink or black?
    What colour is the star on Ghana's flag?
    I want to know what paint shade goes with navy.
    What colour is a robin's egg?
    Which colours make up the Jamaican flag?
    what do the lakers wear at home, purple or gold
    What shade is a ripe Hass avocado?
    Emeralds are what colour?
    What is the complementary of green?
    Which colour did Picasso favour from 1901 to 1904?
    Give me the livery colours of KLM.
- dbpedia: dbo:MusicGenre
  wikidata: {Q188451: music genre}
  questions: |
    What kind of music does Burna Boy make?
    Which genre did Bob Marley popularise?
    What style came out of Seattle in the early nineties?
    what does metallica play
    radiohead genre
    Which came first, ska or reggae?
    What is the mournful singing of Lisbon called?
    What sound is Astor Piazzolla associated with?
    Tell me what type of music Kind of Blue is.
    Which dance music originated in Chicago clubs?
    What did rock and roll grow out of?
    How would you classify Aphex Twin's music?
    Is Dolly Parton country or blues?
    Which South African style uses log drums?
    What genres does the label Blue Note release?
    I'm trying to name the Brazilian style of The Girl from Ipanema.
    What does Bad Bunny sing?
    What genre is Billie Eilish?
    Which style did Fela Kuti create?
    music from trinidad carnival
    What type of band is Sepultura?
    What music is Nashville known for?
    Which is faster, techno or drum and bass?
    What was Scott Joplin the king of?
    What sort of songs did Nusrat Fateh Ali Khan perform?
    Which genre began in the Bronx in the 1970s?
    What kind of music is played at Wacken?
    What category does the album Rumours fall under?
    What style is Cesária Évora famous for?
    Which genres has David Bowie recorded in?
    What does Tinariwen play?
    Which style is Kraftwerk credited with pioneering?
    What music did Celia Cruz sing?
    What is Algeria's popular music called?
    Muddy Waters is a legend of what?
- dbpedia: dbo:MovieGenre
  wikidata: {Q201658: film genre}
  questions: |
    What genre is Blade Runner?
    What kind of films did Sergio Leone make?
    type of movie hereditary
    Which film genre has private eyes and femmes fatales?
    Is Fargo a comedy or a thriller?
    What sort of pictures is Fred Astaire known for?
    What are Japanese giant monster movies called?
    Name the genre of This Is Spinal Tap.
    What kind of movie is Notting Hill?
    Which genre did George Romero define?
    What type of film does Dario Argento direct?
    genre of crouching tiger hidden dragon
- dbpedia: dbo:LiteraryGenre
  wikidata: {Q223393: literary genre}
  questions: |
    What genre did Agatha Christie write?
    What kind of book is Dune?
    Which literary genre is García Márquez linked with?
    what do you call a 17 syllable japanese poem
    genre of the handmaid's tale
    Is The Tempest a comedy or a tragedy?
    What is a coming-of-age novel called?
    Tell me what type of stories Aesop told.
    Which verse form has fourteen lines?
    What does Stephen King mostly write?
    Which genre did Neuromancer launch?
    What type of work is the Iliad?
    what sort of novels did georgette heyer write
- dbpedia: dbo:ArtisticGenre
  wikidata: {Q968159: art movement, Q1792379: art genre}
  questions: |
    Which art movement did Monet belong to?
    What style did Dalí paint in?
    What did Picasso and Braque pioneer?
    warhol art style
    What is a painting of fruit and flowers called?
    Was Caravaggio Baroque or Rococo?
    Name the Japanese woodblock genre of Hokusai.
    What school of painting is Jackson Pollock part of?
    Which movement began at the Cabaret Voltaire?
    What movement was Klimt in?
    Which style did Mondrian develop?
    what kind of art does banksy do
    What is Seurat's dot style called?
- dbpedia: dbo:Genre
  wikidata: {Q483394: genre}
  questions: |
    What genre is Dark Souls?
    What type of show is Big Brother?
    which genres does studio ghibli work in
    What kind of game is StarCraft?
    genre of the manga one piece
    What sort of theatre uses masks and chanting in Japan?
    What category of game is Civilization?
    What kind of series is The Crown?
    Is Portal a puzzle game or a shooter?
    What genre is the podcast Serial?
- dbpedia: dbo:Ideology
  wikidata: {Q12909644: political ideology, Q7257: ideology}
  questions: |
    What is the ideology of the Swedish Moderate Party?
    Which political doctrine did Bakunin advocate?
    What did Mussolini's movement believe in?
    ideology of the khmer rouge
    Which ideology wants minimal government?
    Was Rosa Luxemburg a follower of Marxism or liberalism?
    What is North Korea's state ideology called?
    Tell me what political outlook Edmund Burke founded.
    what does sinn fein stand for politically
    What political creed did Margaret Thatcher follow?
    Which ideology is the Kuomintang built on?
    What do the German Greens espouse?
    peron's political doctrine
- dbpedia: dbo:GovernmentType
  wikidata: {Q1307214: form of government}
  questions: |
    What form of government does Oman have?
    What is rule by the wealthy few called?
    political system of switzerland
    Is Spain a republic or a monarchy?
    What kind of regime did ancient Sparta have?
    what do you call a state run by priests
- dbpedia: dbo:PoliticalConcept
  wikidata: {Q151885: concept}
  questions: |
    What principle divides government into three branches?
    What is redrawing districts to win elections called?
    term for talking a bill to death
    Which doctrine warned Europe to stay out of the Americas?
    What policy did Chamberlain follow toward Hitler?
    What voting system does New Zealand use?
- dbpedia: dbo:PhilosophicalConcept
  wikidata: {Q2915955: philosophical movement, Q33104279: philosophical concept}
  questions: |
    Which philosophy did Marcus Aurelius follow?
    What school of thought is Sartre known for?
    What is Kant's supreme moral principle called?
    belief that life has no meaning
    Which ethical theory seeks the greatest happiness?
    What's the view that only your own mind exists?
    Was Hume an empiricist or a rationalist?
- dbpedia: dbo:TheologicalConcept
  wikidata: {Q23847174: religious concept}
  questions: |
    What is release from rebirth called in Hinduism?
    What's the Islamic concept of God's oneness?
    buddhist term for the end of suffering
    What is the name for the moral law of cause and effect in Indian religions?
    Which concept describes the soul moving to a new body?
- dbpedia: dbo:ChristianDoctrine
  wikidata: {Q23847174: religious concept}
  questions: |
    Which doctrine says God is three persons?
    What is the Catholic teaching that bread becomes Christ's body?
    calvin's doctrine about who is saved
    Name the dogma proclaimed in 1854.
    What doctrine was defined at Chalcedon?
- dbpedia: dbo:SystemOfLaw
  wikidata: {Q2478386: legal system}
  questions: |
    Which legal system does Louisiana use?
    What kind of law is based on precedent?
    legal system of saudi arabia
    Does Japan follow civil law or common law?
    What body of law governs the Catholic Church?
- dbpedia: dbo:Tax
  wikidata: {Q8161: tax}
  questions: |
    Which tax is added to goods in the EU?
    What do you pay when you buy a house in England?
    tax on profits from selling shares
    What levy caused riots in Britain in 1990?
    Name the tax Gandhi marched against.
    what duty is charged on imports
- dbpedia: dbo:CardinalDirection
  wikidata: {Q23718: cardinal direction}
  questions: |
    Which direction does the Nile flow?
    Which way does a compass needle point?
    does the sun set in the east or the west
    What direction is Mecca from Jakarta?
    Tell me which way solar panels should face in Chile.
    What compass point is opposite north-east?
- dbpedia: dbo:Fashion
  questions: |
    Which fashion style did Dior launch in 1947?
    What's the Harajuku look with frilly Victorian dresses?
    fashion trends of the 1920s
    What style of dress is Vivienne Westwood tied to?
    Name the aesthetic with tweed and old libraries.
- dbpedia: dbo:Standard
  wikidata: {Q317623: technical standard}
  questions: |
    Which standard defines Wi-Fi?
    What ISO standard covers quality management?
    standard for writing dates internationally
    Which character encoding do most websites use?
    PAL or NTSC, which was used in Japan?
- dbpedia: dbo:DocumentType
  wikidata: {Q49848: document}
  questions: |
    What document do I need to cross a border?
    Which paper proves you own a house?
    what do you call the document that says who inherits
    Name the kind of letter a pope sends to all bishops.
    What certificate is issued when a baby is born?
- dbpedia: dbo:Diploma
  wikidata: {Q189533: academic degree}
  questions: |
    What degree do you need to practise law in the US?
    Which diploma do French pupils take at eighteen?
    highest academic degree
    What qualification did Jill Biden earn?
    MBA or MSc, which is better for finance?
    What do German students need to enter university?
- dbpedia: dbo:Flag
  wikidata: {Q186516: national flag, Q14660: flag}
  questions: |
    Which national flag isn't rectangular?
    What flag did pirates fly?
    oldest flag still in use
    Which flags feature a dragon?
    What banner did the Confederate army carry?
    Show me the flags that make up the Union Jack.
- dbpedia: dbo:Blazon
  wikidata: {Q14659: coat of arms}
  questions: |
    Which coat of arms shows a lion and a unicorn?
    coats of arms with a double-headed eagle
    What arms did the Medici bear?
    Show the heraldic shield of Castile.
- dbpedia: dbo:GivenName
  wikidata: {Q202444: given name, Q12308941: male given name, Q11879590: female given name}
  questions: |
    What is the most popular baby name in Norway?
    Which girls' names mean light?
    common boys names in brazil
    What first name have most popes taken?
    Which is more common, Olivia or Emma?
    Suggest an Irish given name starting with S.
- dbpedia: dbo:Surname
  wikidata: {Q101352: family name}
  questions: |
    What is the most common surname in Vietnam?
    Which family names come from occupations?
    top last names in spain
    Kim or Lee, which is more widespread in Korea?
    Name a Scottish surname meaning crooked mouth.
- dbpedia: dbo:SupremeCourtOfTheUnitedStatesCase
  wikidata: {Q19692072: United States Supreme Court decision}
  questions: |
    What ruling overturned Roe v. Wade?
    scotus case that established judicial review
    What decision gave Americans the right to remain silent warning?
    Name the case that legalised same-sex marriage across the US.
    Which came first, Plessy or Dred Scott?
- dbpedia: dbo:LegalCase
  wikidata: {Q2334719: legal case}
  questions: |
    Which case involved a snail in a ginger beer bottle?
    What lawsuit recognised native title in Australia?
    court case that freed football transfers in europe
    What judgment set out India's basic structure doctrine?
    Tell me the precedent about shipwrecked sailors who ate the cabin boy.
- dbpedia: dbo:ResearchProject
  wikidata: {Q1298668: science project}
  questions: |
    Which research project mapped human DNA?
    What programme built the first atomic bomb?
    eu funded projects on graphene
    What collaboration took the first picture of a black hole?
    Name the long-running heart study in Massachusetts.
- dbpedia: dbo:Project
  wikidata: {Q170584: project}
  questions: |
    Which project aims to plant trees across the Sahel?
    What scheme protects Venice from floods?
    biggest infrastructure projects in china
    What was the Dutch plan to dam the estuaries after 1953 called?
- wikidata: {Q9174: religion, Q13414953: religious denomination}
  questions: |
    What is the main religion of Bhutan?
    What faith did Guru Nanak found?
    What do most people in Indonesia believe in?
    tom cruise religion
    Which religion worships Ahura Mazda?
    What did Cat Stevens convert to?
    Which is older, Buddhism or Jainism?
    Which branch of Islam dominates in Iran?
    Is Poland mostly Catholic or Orthodox?
    Tell me what is practised at the Ise shrine.
    What creed did Haile Selassie inspire in Jamaica?
    List the religions that hold Jerusalem sacred.
    Followers of which faith celebrate Vesak?
    what was gandhi's religion
    What is the name of the native religion of Japan?
    Diwali is a festival of which religion?
    What belief system did Laozi start?
    What do the people of Bali worship as their faith?
    Which religion has the Tripitaka as scripture?
    state religion of morocco
    What was Akbar's own faith called?
    Which religion did L. Ron Hubbard start?
    What is Mitt Romney's religion?
    What were the Cathars' beliefs derived from?
- wikidata: {Q32880: architectural style}
  questions: |
    What style is Notre-Dame built in?
    architecture with raw concrete
    What is the name of Gaudí's style?
    Is Durham Cathedral Romanesque or Gothic?
    Which classical order has scrolls on its capitals?
    What kind of architecture is Miami Beach known for?
- wikidata: {Q8192: writing system, Q9779: alphabet}
  questions: |
    What script is Hindi written in?
    Which alphabet does Serbia use?
    writing system of the sumerians
    What do blind people read by touch?
    What is the Korean alphabet called?
    Hiragana or katakana, which is used for foreign words?
    What did Champollion decipher?
- wikidata: {Q11639: dance}
  questions: |
    What dance comes from Buenos Aires?
    What do the All Blacks perform before a match?
    traditional dance of andalusia
    Which ballroom dance is in three-four time?
    What is the name of the Hawaiian storytelling dance?
- wikidata: {Q11460: clothing}
  questions: |
    What do Scotsmen wear instead of trousers?
    What is the traditional Korean dress called?
    red felt hat with a tassel
    What did Roman senators wear?
    what's the name of the wooden shoes in holland
    Which garment is wrapped from six yards of cloth in India?
    What do you call a bishop's tall hat?
    What does a judoka wear?
- wikidata: {Q9415: emotion}
  questions: |
    Which emotion is linked to the colour green?
    What's the feeling of longing for the past called?
    basic emotions according to ekman
    What do you call pleasure at someone else's misfortune?
- wikidata: {Q1795024: astrological sign}
  questions: |
    What star sign is someone born on 3 August?
    Which zodiac sign is the scales?
    sign after capricorn
    What's Taylor Swift's horoscope sign?
- questions: |
    What is the top stone of an arch called?
    What do you call the plastic tip of a shoelace?
    What's the name of the tower on a mosque?
    What is the front of a ship called?
    What does a conductor wave?
    What is hit back and forth in badminton?
    Which chess piece moves only diagonally?
    What did Gutenberg invent?
    What did Cinderella leave at the ball?
    What is the Japanese art of paper folding?
    What is a word that reads the same backwards called?
    Which figure of speech compares using like or as?
    What punctuation mark joins two independent clauses?
    Which blood type is the universal donor?
    What is a Mongolian felt tent called?
    What do you call a general rise in prices?
    What is a market with only one seller?
    Which calendar does Ethiopia use?
    What time zone is Denver in?
    Which sense is most tied to memory?
    what's the fifth taste
    What hairstyle did Bob Marley wear?
    Which knot makes a fixed loop?
    What's the yoga pose shaped like an upside-down V?
    What is the main export of Zambia?
    What industry is Detroit known for?
    What energy source does Iceland rely on?
    What type of climate does Perth have?
    Which biome covers most of Siberia?
    What is the lowest female singing voice?
    What key is Beethoven's Fifth in?
    Which typeface is used on the New York subway?
    What file format keeps transparency, PNG or JPEG?
    What protocol is used to send email?
    Which sorting algorithm is fastest on average?
    What is painting on wet plaster called?
    What gift marks a first wedding anniversary?
    What crime was Al Capone convicted of?
    List the seven deadly sins.
    What is a baby's bed on rockers called?
    name of the seven branched jewish candlestick
    What layer of the atmosphere holds the ozone?
    What do you call a ring-shaped coral island?
    What is the name of the line dividing the Earth into north and south?
    Which swimming stroke is slowest?
    What is the diet with no animal products called?
    I can't think of the name for a sloped roof window.
    What did Pandora open?
    Which poker hand beats four of a kind?
    What is the name of the Jewish coming-of-age ceremony?
    What toy did Ole Kirk Christiansen's firm first make?
    thing you put under a glass to protect the table
    What is the name of the economic system based on private ownership?
    Which tense describes finished actions in French?
    what do monks in tibet spin while praying
