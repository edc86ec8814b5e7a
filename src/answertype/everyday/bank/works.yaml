- dbpedia: dbo:Film
  wikidata: {Q11424: film}
  questions: |
    Which film won Best Picture in 1995?
    What did Bong Joon-ho direct before Parasite?
    What movies has Tilda Swinton been in?
    What was Hitchcock's last picture?
    What did Heath Ledger win his Oscar for?
    What's the sequel to Alien?
    Which Bond outing came after Skyfall?
    What was Pixar's first feature?
    What took the Palme d'Or in 1994?
    What is "Here's looking at you, kid" from?
    What did Greta Gerwig make after Lady Bird?
    Which Western has Clint Eastwood hunting buried Confederate gold?
    What documentary follows Alex Honnold up El Capitan?
    Which blockbuster overtook Titanic at the box office?
    What have De Niro and Pacino both starred in?
    In what did Audrey Hepburn play a princess?
    Which flick has the kid who sees dead people?
    What's the first talkie?
    Which Kurosawa classic was remade as The Magnificent Seven?
    What rom-com has Hugh Grant running a travel bookshop?
    Which came out first, Jaws or Star Wars?
    Was it La La Land or Moonlight that actually won?
    Casino or Goodfellas, which is longer?
    Is the horse's head in The Godfather or Scarface?
    Could you tell me which movie has the DeLorean?
    Do you know what Satyajit Ray's debut was?
    Can you recommend a Korean zombie movie?
    I'd like to know which films Ennio Morricone scored.
    List Almodóvar's films.
    Name a movie shot in one take.
    Give me everything Wes Anderson has directed.
    Show me comedies starring Whoopi Goldberg.
    I can't remember the movie where the guy lives the same day over and over.
    trying to find that film with the bus that can't slow down
    Looking for an old black and white picture about twelve jurors.
    highest grossing bollywood film
    kubrick filmography
    movie with spinning top ending
    best picture winners 1970s
    shah rukh khan movies 2004
    This 1942 classic is set in Rick's café.
    Anthony Hopkins first played Hannibal Lecter in what?
    My Heart Will Go On is the theme of which movie?
    Rosebud is the last word of the hero of ____.
    Saw it on a plane years ago, a man is stuck living in an airport. What was it?
    My kids want the one with the snowman Olaf. Which is that?
    Which film based on a Stephen King novella was nominated for seven Oscars and won none?
    What Iranian drama about a divorce won the foreign language Oscar?
    Which movie was adapted from the book Do Androids Dream of Electric Sheep?
    Which film features the song Stayin' Alive?
    What is the name of the third Lord of the Rings movie?
    what's the miyazaki one with the bathhouse
    What was James Dean's final screen role in?
    Which horror movie is set at Camp Crystal Lake?
    For what did Kathryn Bigelow get Best Director?
    What biopic has Rami Malek as Freddie Mercury?
    What was Marlon Brando's big-screen debut?
    Which thriller opened at Cannes in 2006 with Tom Hanks in the Louvre?
    What's the longest movie ever to win an Academy Award?
    Which Marvel instalment introduced Black Panther?
    What did Spielberg release the same year as Schindler's List?
    Which silent masterpiece has the Odessa Steps scene?
    What cartoon feature was Disney's first?
    which movies were shot in tunisia
    Which heist picture reunited Newman and Redford?
    What was Bruce Lee filming when he died?
    In what does Sigourney Weaver fight a xenomorph queen?
    What did the Coen brothers shoot in snowy Minnesota?
    Which epic has the chariot race?
    what's the one where leo finally won the oscar
    What did Agnès Varda make about gleaners?
    Which Brazilian crime drama is set in a Rio favela?
    What has Roger Deakins been cinematographer on?
    Anything in cinemas starring Zendaya?
    What's the remake of Infernal Affairs?
    Which Monty Python feature was banned in Norway?
    What was Chaplin's satire of Hitler?
    I'm thinking of a French comedy about a shy waitress in Montmartre.
    Tell me what Jordan Peele made first.
    Alien or Blade Runner, which did Ridley Scott do earlier?
    Which mockumentary has amps that go to eleven?
    What did Michelle Yeoh win Best Actress for?
    tarantino's debut
    What has A24 distributed?
    Which tearjerker has Robin Williams teaching poetry?
    Keyser Söze is the villain of what?
    What swept all five major Academy Awards in 1992?
    Which Nollywood production was Netflix's first original from Nigeria?
    godzilla movies in order
    Would you know which picture Grace Kelly made last?
    What did Fellini direct with the Trevi Fountain scene?
    Which slasher launched Jamie Lee Curtis?
    What are the Before trilogy's three parts?
    Which war movie opens on Omaha Beach?
    What was the biggest flop of 2012?
    Where does the line "I'll be back" come from?
    Which films have both Jackie Chan and Jet Li in the cast and came out after 2005?
    What did Wong Kar-wai follow Happy Together with?
- dbpedia: dbo:TelevisionShow
  wikidata: {Q5398426: television series}
  questions: |
    Which series is set in Hawkins, Indiana?
    What show did Bryan Cranston star in before Breaking Bad?
    What is Frasier a spin-off of?
    What sitcom takes place at Dunder Mifflin?
    What did Shonda Rhimes create?
    Which soap is set in Albert Square?
    What programme has the Daleks?
    What's Jennifer Aniston best known for on TV?
    Which quiz did Alex Trebek host?
    What won the Emmy for best drama in 2020?
    Which HBO drama follows the Roy family?
    What did David Attenborough present in 2006?
    Which ran longer, Cheers or MASH?
    Was it Seinfeld or Friends that started first?
    the wire vs the sopranos which has more episodes
    Could you tell me which show has Tommy Shelby?
    Do you know what that Korean survival drama on Netflix is?
    List the Star Trek series.
    Name a sitcom written by Richard Curtis.
    Give me Danish crime dramas.
    I can't remember the show with the plane crash and the smoke monster.
    trying to find the spanish series with the red jumpsuits
    longest running tv show
    pedro pascal tv shows
    bbc period dramas 1990s
    This comedy is set in a Torquay hotel.
    "Winter is coming" is a catchphrase from what?
    Kelly Clarkson won the first season of ____.
    My mum watches a thing about midwives in the fifties. What's it called?
    Which miniseries based on a Walter Tevis novel made chess popular again?
    What reality show made the Kardashians famous?
    which kids programme has big bird
    What talk show did Johnny Carson front?
    Which telenovela was remade as Ugly Betty?
    What series is the character Saul Goodman from originally?
    Which show uses the song Woke Up This Morning as its theme?
    What's the prequel to Game of Thrones?
    What was Clarkson presenting before The Grand Tour?
    What aired on NBC on Thursday nights in 1995?
    Which animated sitcom is set in Springfield?
    What did Phoebe Waller-Bridge write and star in?
    Which medical drama made George Clooney famous?
    What was Idris Elba a London detective in?
    Which sketch show has aired from 30 Rock since 1975?
    What has Ryan Murphy produced for FX?
    what's that baking competition in a tent
    Which German time travel series is set in Winden?
    Which police procedural has run the most seasons?
    What did Larry David do after Seinfeld?
    Where did the Muppets first get their own prime-time slot, which show?
    Tell me what Lucille Ball's fifties hit was.
    I'm after the comedy about an American coaching English football.
    What's the American remake of Prisoners of War?
    Which late-night programme did Trevor Noah host?
    shows like the crown
    Which game show lets you phone a friend?
    Mulder and Scully appear in what?
    What did James Gandolfini win three Emmys for?
    Any idea what the Chicago sandwich shop drama is called?
    Which Turkish historical serial is about Osman's father?
    What was cancelled by Fox after one season and continued as Serenity?
    Neighbours or Home and Away, which started earlier?
    What's Cartoon Network's longest-running original?
    Which docuseries follows Formula One teams?
- dbpedia: dbo:TelevisionEpisode
  wikidata: {Q21191270: television series episode}
  questions: |
    Which episode of Game of Thrones has the Red Wedding?
    What's the Breaking Bad finale called?
    In which Friends episode does Ross say the wrong name?
    Name the Doctor Who story that introduced the Weeping Angels.
    highest rated simpsons episode
    I can't remember the Black Mirror one with the social ratings.
    Which episodes of The X-Files did Vince Gilligan write?
    What was the pilot of Star Trek?
    Which aired first, The Contest or The Soup Nazi?
    Could you tell me which South Park episode won an Emmy for Warcraft?
    what's the bluey episode that makes parents cry
- dbpedia: dbo:TelevisionSeason
  wikidata: {Q3464665: television series season}
  questions: |
    Which season of The Wire is about the schools?
    In what season does Michael leave The Office?
    Which series of Blackadder is set in the trenches?
    best rated season of true detective
    Name the American Horror Story season with the witches.
    What season of Survivor did Parvati win?
- dbpedia: dbo:Anime
  wikidata: {Q63952888: anime television series}
  questions: |
    Which anime has the Elric brothers?
    What did Hideaki Anno direct for TV in 1995?
    Name the Japanese cartoon about a notebook that kills.
    longest running anime
    I can't remember the anime with the bounty hunters and the jazz.
    Which has more episodes, Naruto or Bleach, on TV?
    What series has Studio MAPPA animated?
    Could you recommend a volleyball anime?
    Goku first appeared on screen in what?
    what's the one where giants eat people behind walls
- dbpedia: dbo:Cartoon
  wikidata: {Q581714: animated series}
  questions: |
    Which cartoon has a sponge living in a pineapple?
    What animated show features the Mystery Machine?
    Name the Hanna-Barbera cartoons.
    90s cartoon with three superpowered sisters
    I forget the cartoon with the claymation penguin.
    Which came first, The Flintstones or The Jetsons?
    What toon is Dexter's sister Dee Dee in?
- dbpedia: dbo:HollywoodCartoon
  wikidata: {Q17517379: animated short film}
  questions: |
    In which short did Mickey Mouse first whistle?
    What was Bugs Bunny's official debut?
    Which Looney Tunes short parodies Wagner?
    tom and jerry shorts that won oscars
    Name the Silly Symphony in which Donald Duck first appeared.
- dbpedia: dbo:RadioProgram
  wikidata: {Q1555508: radio program}
  questions: |
    Which radio show asks guests to pick eight records?
    What's the longest running radio soap?
    What did Garrison Keillor host?
    Name the podcast that investigated Adnan Syed's case.
    npr morning news programme
    I can't remember the Radio 4 game where you talk for sixty seconds.
    What does Ira Glass present?
    On which broadcast series did Orson Welles air the Martian invasion?
    Which started first, The Goon Show or Hancock's Half Hour on the wireless?
- dbpedia: dbo:Book
  wikidata: {Q7725634: literary work, Q47461344: written work}
  questions: |
    Which book introduced natural selection?
    What did Yuval Noah Harari write?
    What's Michelle Obama's memoir?
    What did Rachel Carson publish in 1962?
    Which treatise by Machiavelli advises rulers?
    What is the first book of the Bible?
    What's the holy scripture of the Sikhs?
    Which autobiography did Mandela write?
    What did Adam Smith bring out in 1776?
    Which bestseller made Stephen Hawking a household name?
    Which picture book has a boy named Max sailing to an island of monsters?
    What has Malcolm Gladwell written?
    Which was published first, Das Kapital or The Communist Manifesto?
    Is the Flood story in Genesis or Exodus?
    Could you suggest a good read on the Roman Empire by Mary Beard?
    Do you know what Roald Dahl wrote about a giant peach?
    List Dr. Seuss's books.
    Name Plato's dialogues.
    Give me all titles by Bill Bryson.
    I can't remember the children's story about the very hungry insect.
    trying to find that self help book about tiny habits by james clear
    best selling book of all time
    julia child cookbook
    pulitzer nonfiction winner 1998
    This Chinese military classic is attributed to Sun Tzu.
    Newton set out his laws of motion in what?
    My professor mentioned something by Edward Said about the East. What's the title?
    Which book was the film Hidden Figures based on?
    Which volume of essays made Joan Didion famous?
    What's the diary a girl kept in an Amsterdam annex published as?
    which gospel is the shortest
    What travelogue did Marco Polo dictate?
    Which textbook did Donald Knuth spend his life on?
    What collection of tales has Scheherazade as narrator?
    What did Thomas Piketty become famous for writing?
    What has Ottolenghi published?
    Which memoir tells of growing up survivalist in Idaho?
    What did Betty Friedan write in 1963?
    In which title did Dawkins coin the word meme?
    What's Kant's best-known work?
    Which bedtime story says goodnight to a red balloon?
    What did Truman Capote write about the Clutter murders?
    what's the last book of the new testament
    Tell me what Marcus Aurelius left behind in writing.
    Which biography inspired the musical Hamilton?
    books by oliver sacks
    What did Solzhenitsyn write about the labour camps?
    Which series of children's books has a wardrobe leading to another world?
    Would you know what Kahneman's bestseller is called?
    What did Beatrix Potter publish first?
    Which guide did Strunk and White produce?
    I'm after Krakauer's account of the Everest disaster.
    What is the sacred text of Zoroastrianism?
    Hobbes argued for an absolute sovereign in what?
- dbpedia: dbo:Novel
  wikidata: {Q7725634: literary work, Q8261: novel}
  questions: |
    Which novel opens with "Call me Ishmael"?
    What was Jane Austen's last completed novel?
    In what does Atticus Finch defend Tom Robinson, the original story?
    What won the Booker in 1997?
    Which Dickens tale features Miss Havisham?
    What's the second Harry Potter book?
    What did Orwell write after Animal Farm?
    Which whodunit has ten strangers on an island?
    What was Toni Morrison's debut?
    Which dystopia by Atwood is set in Gilead?
    Which is longer, War and Peace or Les Misérables?
    Was it Jane Eyre or Wuthering Heights that Emily wrote?
    Could you tell me which novel follows the Buendía family?
    List Murakami's novels.
    Name the Discworld books with the witches.
    I can't remember the story where a man wakes up as an insect.
    looking for the sci-fi book with sandworms
    first sherlock holmes novel
    chimamanda adichie novels
    This Russian classic follows a student who murders a pawnbroker.
    Holden Caulfield narrates what?
    Our book club wants the Ishiguro about a butler. Which one is it?
    Which novel was the movie Apocalypse Now inspired by?
    What Hemingway novella about a fisherman won the Pulitzer?
    What comes after The Hunger Games in the trilogy of books?
    Which thriller introduced Lisbeth Salander to readers?
    What earned Salman Rushdie a fatwa?
    which tolkien book should i read first
    What did Mary Shelley write at eighteen?
    What piece of fiction is Achebe best known for?
    What did Harper Lee publish in 2015?
    Which Brontë story has a madwoman in the attic?
    What's Steinbeck's Dust Bowl saga?
    Which Christie mystery kills off Poirot?
    What did Han Kang win the International Booker for?
    what's the stephen king one with the clown, the book
    Which Verne adventure has Captain Nemo?
    Big Brother comes from what?
    What did Umberto Eco set in a medieval abbey?
    Tell me the first Wheel of Time volume.
    Which satire by Bulgakov brings the devil to Moscow?
    kafka unfinished novels
    Emma or Persuasion, which did Austen finish later?
    What did Khaled Hosseini write after The Kite Runner?
    Which cyberpunk classic popularised the word cyberspace?
- dbpedia: dbo:LightNovel
  wikidata: {Q747381: light novel}
  questions: |
    Which light novel has Kirito trapped in a game?
    What did Nagaru Tanigawa write?
    best selling light novels
    Name the light novel about a merchant and a wolf goddess.
    Which ranobe was Re:Zero's anime adapted from?
- dbpedia: dbo:Poem
  wikidata: {Q5185279: poem}
  questions: |
    Which poem begins "Tyger Tyger, burning bright"?
    What epic tells of Odysseus's journey home?
    What did Poe write about a bird saying Nevermore?
    Name Milton's verse epic.
    kipling poem about keeping your head
    I can't remember the Frost verse about two roads.
    Which is older, the Iliad or Gilgamesh?
    What sonnet is on the Statue of Liberty's pedestal?
    List Keats's odes.
    "April is the cruellest month" opens what?
    Could you tell me what Amanda Gorman recited at the inauguration?
    Which ballad by Coleridge has an albatross?
- dbpedia: dbo:Play
  wikidata: {Q25379: play, Q7725634: literary work}
  questions: |
    Which play has the line "To be or not to be"?
    What did Arthur Miller write about Salem?
    In what do two tramps wait by a tree?
    Which Shakespeare tragedy is set in Scotland?
    What's the longest-running stage whodunit?
    Name Chekhov's four major plays.
    ibsen play nora leaves
    Is Shylock in Othello or The Merchant of Venice?
    I forget the Wilde comedy with the handbag.
    Which play was the musical My Fair Lady based on?
    Could you list the surviving tragedies of Sophocles?
    What was Lincoln watching when he was shot?
    What stage drama won August Wilson his first Pulitzer?
    Which Molière farce is about a religious hypocrite?
- dbpedia: dbo:Comic
  wikidata: {Q14406742: comic book series}
  questions: |
    Which comic did Superman debut in?
    What graphic novel shows Jews as mice?
    Name the Belgian series about a boy reporter.
    alan moore comics
    I can't remember the comic about the Gaulish village.
    Which came first, Watchmen or The Sandman?
    What did Marjane Satrapi draw about her childhood?
    In what title did Spider-Man first appear?
    Which Tintin album is set in Tibet?
- dbpedia: dbo:ComicStrip
  wikidata: {Q838795: comic strip}
  questions: |
    What did Charles Schulz draw?
    Name the newspaper funny about a lasagne-loving cat.
    office comic strip scott adams
    Which Argentine strip stars a girl who hates soup?
    What ran longer, Peanuts or Doonesbury?
- dbpedia: dbo:Manga
  wikidata: {Q21198342: manga series}
  questions: |
    What is the best-selling manga?
    What does Eiichiro Oda draw?
    Which manga follows the swordsman Guts?
    Name Osamu Tezuka's works in print.
    junji ito spiral manga
    Which has more volumes, Golgo 13 or One Piece?
    I forget the Japanese comic about a robot cat.
    What did Akira Toriyama serialise before Dragon Ball?
- dbpedia: dbo:Manhwa
  questions: |
    Which manhwa stars Sung Jinwoo?
    What Korean webtoon is about climbing a tower?
    popular romance manhwa
    Name the Korean comic that Itaewon Class was adapted from.
    Which manhwa did Hyung Min-woo create?
- dbpedia: dbo:Manhua
  questions: |
    Which manhua did Ma Wing-shing create?
    What Hong Kong comic features Mr. Chin and Big Potato?
    best cultivation manhua
    Name the Chinese comic about an orphan with three hairs.
    Which manhua was The Storm Riders based on?
- dbpedia: dbo:Newspaper
  wikidata: {Q11032: newspaper, Q1110794: daily newspaper}
  questions: |
    What paper did Woodward and Bernstein's rival Seymour Hersh join in 1972?
    Which daily is printed on pink paper?
    Who published the Pentagon Papers first?
    What tabloid closed over phone hacking?
    Name Spain's biggest daily.
    highest circulation newspaper japan
    Which is older, The Times or The Guardian?
    I can't remember the paper that printed J'accuse.
    What broadsheet did Jeff Bezos buy?
    Could you list the papers Murdoch owns?
    This paper is nicknamed the Gray Lady.
    Where does Maureen Dowd's column appear?
    What was the Soviet Communist Party's official organ?
    Which paper's Spotlight team exposed the church scandal?
    Who ran the headline Dewey Defeats Truman?
    What daily did Anna Politkovskaya report for?
    Which Danish paper printed the Muhammad cartoons?
    italian sports daily
    Who got the Panama Papers leak first?
    What's Hong Kong's main English-language paper?
- dbpedia: dbo:Magazine
  wikidata: {Q41298: magazine}
  questions: |
    Which magazine names a Person of the Year?
    What did Anna Wintour edit?
    Which monthly has a yellow border?
    What did Hugh Hefner launch in 1953?
    Name the French satirical weekly attacked in 2015.
    german news weekly hamburg
    Which is older, The Atlantic or The New Yorker?
    Who publishes the annual billionaires list?
    I forget the humour mag with Alfred E. Neuman.
    What glossy put a pregnant Demi Moore on its cover?
    Which periodical serialised Sherlock Holmes?
    Could you tell me what music mag Jann Wenner founded?
- dbpedia: dbo:AcademicJournal
  wikidata: {Q5633421: scientific journal, Q737498: academic journal}
  questions: |
    Which journal published the DNA double helix paper?
    Where did Einstein publish his 1905 papers?
    What's the oldest scientific periodical?
    highest impact factor medical journal
    Who retracted Wakefield's vaccine study?
    Name the top economics journals.
    Which is older, Nature or Science?
    In what journal did the Sokal hoax appear?
    What peer-reviewed publication does the AMA put out?
- dbpedia: dbo:PeriodicalLiterature
  wikidata: {Q1002697: periodical}
  questions: |
    What publications did George Orwell write for?
    Which periodicals does Condé Nast own?
    Name the almanac Benjamin Franklin issued.
    underground press titles 1960s london
    Where were Dickens's stories first serialised?
- dbpedia: dbo:Article
  wikidata: {Q13442814: scholarly article}
  questions: |
    Which paper introduced the Transformer architecture?
    What article did Turing propose the imitation game in?
    most cited scientific paper
    Name Shannon's 1948 paper.
    In which essay did Garrett Hardin discuss shared pastures?
- dbpedia: dbo:Treaty
  wikidata: {Q131569: treaty}
  questions: |
    What pact divided the New World between Spain and Portugal?
    Name the accord that limits warming to two degrees.
    ozone layer protocol
    Which came first, Maastricht or Lisbon?
    I forget the deal that brought peace to Northern Ireland.
    What conventions protect prisoners of war?
    What did Molotov and Ribbentrop sign?
    Which peace ended the Thirty Years' War?
- dbpedia: dbo:Law
  wikidata: {Q7748: law}
  questions: |
    Which law banned segregation in US public places?
    What act created the NHS?
    Which amendment abolished slavery?
    Name the EU regulation on personal data.
    law that started prohibition
    What legislation is known as Obamacare?
    Which statute lets Americans request government records?
    What charter did King John seal in 1215?
- dbpedia: dbo:StatedResolution
  questions: |
    Which UN resolution called for Israeli withdrawal in 1967?
    What resolution authorised force in Libya?
    security council resolution on women and peace
    Name the congressional resolution that escalated the Vietnam War.
    Which General Assembly resolution partitioned Palestine?
- dbpedia: dbo:Letter
  wikidata: {Q133492: letter}
  questions: |
    Which letter did Martin Luther King write from jail?
    What did Oscar Wilde write to Bosie from prison?
    Name the letter that warned Roosevelt about the atom bomb.
    paul's shortest epistle
    Which intercepted telegram drew America into the war in 1917?
- dbpedia: dbo:WrittenWork
  wikidata: {Q47461344: written work}
  questions: |
    What did Borges write?
    Which manuscript has never been deciphered?
    List the writings of Hildegard of Bingen.
    What text begins "We the People"?
    Which short story by Shirley Jackson ends in a stoning?
    works of ibn khaldun
    What pamphlet did Thomas Paine publish in 1776?
    Which fairy tale has a glass slipper?
    What's the oldest surviving piece of literature?
    Which dictionary did James Murray edit?
    Name the encyclopedia Diderot compiled.
    What fable teaches that slow and steady wins?
- dbpedia: dbo:Song
  wikidata: {Q7366: song, Q134556: single}
  questions: |
    Which song starts "Is this the real life"?
    What did ABBA win Eurovision with?
    What does Dorothy sing in Kansas?
    What's sung at midnight on New Year's Eve?
    Which track closes Sgt. Pepper?
    What did Dolly Parton write that Whitney Houston covered?
    What tune do Liverpool fans sing before kick-off?
    Which ballad did Elton John perform at Diana's funeral?
    What's Leonard Cohen's most covered number?
    Which carol was first performed in Oberndorf?
    What plays over the opening credits of Friends?
    Which is longer, Hey Jude or Stairway to Heaven?
    Was it Yesterday or Let It Be that came to McCartney in a dream about his mother?
    Could you tell me what song has the line "hello darkness my old friend"?
    Do you know what Édith Piaf's signature number is?
    List the tracks on Rumours.
    Name a duet by Bowie and Queen.
    Give me songs written by Carole King.
    I can't remember the song that goes "we will, we will".
    trying to find that whistling tune by peter bjorn and john
    most streamed song on spotify
    bob marley songs about freedom
    lullaby by brahms
    This protest song by Billie Holiday is about lynching.
    Rickrolling links to what?
    Heard it at a wedding, everyone spells letters with their arms. What is it?
    Which song from the film Frozen won an Oscar?
    What track on the album Thriller has Eddie Van Halen on guitar?
    which hymn did john newton write
    What's the theme tune of Goldfinger's follow-up sung by Tom Jones?
    What did Hendrix cover from Dylan?
    Which aria does Calaf sing in the last act of Turandot?
    What's that Italian partisan song from Money Heist?
    What won Song of the Year at the 2020 Grammys?
    What did Aretha Franklin spell out in her biggest hit?
    Which Beatles number mentions a lonely priest called Father McKenzie?
    What did Luis Fonsi and Daddy Yankee record together?
    What's Toto's best known hit?
    Which anthem of the disco era did Gloria Gaynor sing?
    What did Marilyn Monroe sing to Kennedy?
    what's the one that goes mamma mia here i go again
    Which Christmas hit earns Mariah Carey millions each year?
    What did Eminem win an Oscar for?
    Which nursery rhyme shares its tune with the alphabet?
    What did Vanilla Ice sample?
    Tell me what Shakira sang for the 2010 World Cup.
    Which sea shanty went viral in 2021?
    songs with a colour in the title by prince
    What did Clapton write for Pattie Boyd?
    I'm after the bossa nova standard about a girl on a Rio beach.
    Which video was the first shown on MTV?
    Imagine or Jealous Guy, which did Roxy Music cover?
    What do Red Sox fans sing in the eighth inning?
    Which K-pop track first reached a billion views?
    What does Springsteen usually close his concerts with?
    Which jazz standard is in five-four time?
    What did Sinatra adapt from Comme d'habitude?
    Whats the tune ice cream vans play in england
    Which Nina Simone recording protests the Alabama church bombing?
- dbpedia: dbo:Single
  wikidata: {Q134556: single}
  questions: |
    What was Madonna's first number one?
    Which single spent the most weeks atop the Hot 100?
    What was Britney Spears's debut hit?
    What topped the UK chart at Christmas 1984?
    Name the lead single from Adele's 25.
    best selling single ever
    Which charted higher, Wonderwall or Country House?
    I forget Dexys' one big American hit.
    What was the B-side of Penny Lane?
    List Rihanna's chart-toppers.
    What did the Spice Girls release after Wannabe?
    Which 45 launched Elvis at Sun Records?
- dbpedia: dbo:Album
  wikidata: {Q482994: album}
  questions: |
    Which album has a prism on the cover?
    What did Radiohead release after OK Computer?
    What was Nirvana's breakthrough record?
    Which LP is Bohemian Rhapsody on?
    What's Kendrick Lamar's debut?
    What did Miles Davis record in 1959?
    Which record won Beyoncé Album of the Year?
    What was the last thing the Beatles recorded together, the LP?
    Which sold more, Thriller or Back in Black?
    Could you tell me which album has the banana by Warhol?
    List Björk's studio albums.
    Name Fela Kuti's records from the seventies.
    I can't remember the Fleetwood Mac one made during all the breakups.
    trying to find the cd with the baby swimming
    best selling album of all time
    taylor swift discography
    This Paul Simon release was made with South African musicians.
    The song Hurt by Johnny Cash appears on what?
    Getting my dad some vinyl. What's Pink Floyd's double concept record?
    Which live album did the band Kiss break through with?
    What did Bowie put out two days before he died?
    what mixtape won chance the rapper a grammy
    Which soundtrack outsold all others?
    What EP did Arctic Monkeys follow their first record with?
    Which albums did Quincy Jones produce?
    What did Amy Winehouse release in 2006?
    Which Joni Mitchell record has A Case of You?
    What was Daft Punk's last release?
    What did U2 put on everybody's iPhone?
    Which Clash double has a smashed bass on the sleeve?
    What's Lauryn Hill's only solo studio effort?
    metallica albums in order
    Tell me what Dr. Dre's solo debut was.
    Which Beach Boys LP inspired Sgt. Pepper?
    What won the Mercury Prize in 2003?
    What full-length did Rosalía break through with?
    Nevermind or Ten, which hit the shops first?
    I'm after the Marvin Gaye record about Vietnam and ecology.
    Which greatest hits compilation is Britain's top seller?
- dbpedia: dbo:NationalAnthem
  wikidata: {Q23691: national anthem}
  questions: |
    What is the national anthem of France?
    What do the Welsh sing before rugby matches?
    Which anthem has no official words?
    japan anthem
    Name the anthem Tagore wrote for Bangladesh.
    What replaced God Save the Queen in Australia?
    Could you tell me what South Africa's anthem is called?
    What did Francis Scott Key write?
    Which is older, the Wilhelmus or the Marseillaise?
- dbpedia: dbo:EurovisionSongContestEntry
  wikidata: {Q7366: song}
  questions: |
    Which song won Eurovision for Lordi?
    What was Ukraine's entry in 2016?
    What did Céline Dion sing for Switzerland?
    sweden eurovision song 2012
    Name the UK entry that got nul points in 2003.
- dbpedia: dbo:Opera
  wikidata: {Q1344: opera, Q58483083: dramatico-musical work}
  questions: |
    Which opera features the Queen of the Night?
    What was Beethoven's only opera?
    What did Puccini leave unfinished?
    In what does a cigarette girl seduce Don José?
    Name the four parts of Wagner's Ring.
    verdi opera set in egypt
    Is Figaro's Largo al factotum in Rossini's Barber or Mozart's Marriage?
    I can't remember the one about the geisha and the naval officer.
    Which opera is the musical Rent based on?
    Could you list Janáček's stage works?
    Which Gilbert and Sullivan piece has the Major-General?
- dbpedia: dbo:Musical
  wikidata: {Q2743: musical}
  questions: |
    Which musical has the song Memory?
    What did Lin-Manuel Miranda write before Hamilton?
    What's the longest-running show on Broadway?
    Which stage show retells Oz from the witch's side?
    Name Sondheim's musicals.
    Which opened first, Evita or Chicago?
    I forget the West End hit about a miner's son who dances.
    What won the Tony for best tuner in 2017?
    Tevye is the lead in what?
    Taking my niece to the theatre, which one has the puppet giraffes?
- dbpedia: dbo:ClassicalMusicComposition
  wikidata: {Q207628: musical composition}
  questions: |
    What was Mozart composing when he died?
    What piece caused a riot in Paris in 1913?
    Name Vivaldi's best-known concertos.
    tchaikovsky piece with cannons
    I can't remember the Ravel work that repeats one tune and gets louder.
    Which oratorio has the Hallelujah chorus?
    What did Holst write about the solar system?
    Which is longer, Mahler's Third or Beethoven's Ninth?
    What's the music at the start of 2001: A Space Odyssey?
    List Chopin's piano sonatas.
    Which suite has a movement about a swan for cello?
- dbpedia: dbo:MusicalWork
  wikidata: {Q2188189: musical work}
  questions: |
    What did Gershwin compose?
    Which ballet has the Sugar Plum Fairy?
    List music by Philip Glass.
    What's Scott Joplin's most famous rag?
    compositions by astor piazzolla
    What music was put on the Voyager golden record?
- dbpedia: dbo:Painting
  wikidata: {Q3305213: painting}
  questions: |
    Which painting shows melting clocks?
    What did Picasso paint after the bombing of a Basque town?
    What's Munch's most famous picture?
    Which canvas gave Impressionism its name?
    What was stolen from the Louvre in 1911?
    most expensive painting ever sold
    Name Vermeer's works in the Rijksmuseum.
    Which is bigger, The Night Watch or Guernica?
    I can't remember the picture of the farmer with a pitchfork.
    Could you tell me which Hopper shows a late-night diner?
    This Botticelli shows a goddess on a shell.
    Which fresco by Raphael shows the Greek philosophers?
    what banksy shredded itself
    Which portrait by Klimt was the film Woman in Gold about?
    List Frida Kahlo's self-portraits.
    What mural did Leonardo do in Milan?
    Which triptych by Bosch hangs in the Prado?
    What did Velázquez paint of the Infanta and her maids?
    Which Géricault shows shipwreck survivors?
    What's Magritte's one with the apple over the face?
    seurat park painting dots
    Which Delacroix has a woman carrying the tricolour?
    What's the Van Eyck with the couple and the convex mirror?
    Tell me which Goya shows a firing squad.
    What did Monet paint over and over at Giverny?
- dbpedia: dbo:Sculpture
  wikidata: {Q860861: sculpture}
  questions: |
    Which statue has no arms and stands in the Louvre?
    What did Rodin make of a seated man pondering?
    What's the tallest statue in the world?
    Name the bronze in Copenhagen harbour.
    What did Michelangelo carve for St Peter's?
    gormley sculpture gateshead
    Which is taller, Christ the Redeemer or the Statue of Liberty?
    I forget the bronze girl facing the Wall Street bull.
    What did Bartholdi create for New York?
    Which marble by Bernini shows a nymph turning into a tree?
- dbpedia: dbo:Artwork
  wikidata: {Q838948: work of art}
  questions: |
    What artwork did Duchamp sign R. Mutt?
    Which Hokusai print shows a huge wave?
    Name Damien Hirst's shark piece.
    famous works by ai weiwei
    What embroidery tells the story of 1066?
    Which installation got Tracey Emin a Turner nomination?
    What masterpieces are in the Uffizi?
    Which pieces did Christo wrap?
- dbpedia: dbo:StillImage
  wikidata: {Q125191: photograph}
  questions: |
    Which photograph shows Earth rising over the Moon?
    What's Dorothea Lange's best-known photo?
    most expensive photograph sold
    Name the picture Voyager took of Earth from afar.
    Which image was the Windows XP wallpaper?
- dbpedia: dbo:VideoGame
  wikidata: {Q7889: video game}
  questions: |
    Which game has creepers?
    What did Hideo Kojima make after leaving Konami?
    What won Game of the Year in 2022?
    Which shooter stars Master Chief?
    What has FromSoftware developed?
    Which RPG is set in Night City?
    What came bundled with the Game Boy?
    Which sold more, Tetris or Minecraft?
    fortnite vs pubg which came first
    Could you tell me which Zelda launched with the Switch?
    List the Final Fantasy titles on PS1.
    Name a puzzle game by Valve.
    I can't remember the game where you're a goose annoying a village.
    trying to find that farming sim made by one guy
    sid meier games
    This arcade hit has four ghosts.
    "The cake is a lie" comes from what?
    My nephew plays something with impostors on a spaceship. What's that?
    Which video game was the TV series with Joel and Ellie adapted from?
    What's the sequel to Red Dead Redemption?
    Which MMO is set in Azeroth?
    what mobile hit had people catching monsters outdoors in 2016
    What was Atari's first big arcade success?
    Which platformer did Naughty Dog debut a bandicoot in?
    What did id Software make before Doom?
    Which fighter has Scorpion and Sub-Zero?
    What's Lara Croft from?
    What did Rockstar release in 2013?
    Which life sim has Tom Nook?
    What do Faker and T1 compete in?
    games by supergiant
    Tell me which roguelike has you escaping the Greek underworld.
    Which racer lets you throw blue shells?
    What did Will Wright design after SimCity?
    Which Atari cartridge was buried in the desert?
    Skyrim or Oblivion, which has the bigger map?
    What's the Elder Scrolls entry set on Vvardenfell?
    Which indie title has a skeleton named Sans?
    what did the new york times buy from josh wardle
- dbpedia: dbo:Software
  wikidata: {Q7397: software}
  questions: |
    Which program do most people use for spreadsheets?
    What did Linus Torvalds write to manage source code?
    What's a free alternative to Photoshop?
    Which app did Jan Koum create?
    What do architects use for drafting?
    What does Adobe make for editing video?
    Which database engine is embedded in every phone?
    What web server runs the most sites?
    Which is older, Vim or Emacs?
    Blender or Maya, which is open source?
    Could you recommend a tool for recording podcasts?
    List the applications in Microsoft Office.
    Name software written in Erlang.
    I can't remember the media player with the traffic cone.
    looking for the app that identifies songs
    best antivirus for windows
    open source 3d modelling software
    This chatbot was released by OpenAI in November 2022.
    What engine does the game Fortnite run on?
    My boss wants slides and I'm on a Mac. What does Apple ship for that?
    Which typesetting system did Knuth create?
    What powers Wikipedia behind the scenes?
    what messaging app uses a paper plane logo
    Which file-sharing client did Metallica sue over?
    What virtual assistant comes on iPhones?
    What do statisticians use instead of SPSS?
    Which editor did Microsoft release for programmers in 2015?
    What opens PSD files?
    Which video calling service took off in 2020?
    What does Autodesk sell?
    Which compiler did Richard Stallman start?
    What was the first spreadsheet?
    password managers that are open source
    Tell me which library Google released for deep learning.
    What did Pixar develop for rendering?
    Which chess program beat Stockfish after teaching itself?
    What's the language learning app with the owl?
    Which worm sabotaged Iranian centrifuges?
    What email client does Mozilla make?
    Which DAW do most electronic producers perform live with?
- dbpedia: dbo:Software
  wikidata: {Q9135: operating system}
  questions: |
    Which operating system has a penguin mascot?
    What came after Windows XP?
    Name the OS Ubuntu is based on.
    os developed at bell labs 1969
    Which has more users, Android or iOS?
    I forget what the first IBM PC booted into.
    Which Linux distro is best known for penetration testing?
- dbpedia: dbo:Software
  wikidata: {Q6368: web browser}
  questions: |
    What replaced Internet Explorer?
    most used web browser
    Name the first popular graphical browser.
    Which is older, Safari or Chrome?
- dbpedia: dbo:Website
  wikidata: {Q35127: website}
  questions: |
    What site calls itself the front page of the internet?
    Where do programmers go to ask questions online?
    What did Zuckerberg launch from his dorm?
    Which search engine doesn't track you and has a duck?
    most visited site in the world
    Which is older, YouTube or Twitter?
    Name the site that gives films a Tomatometer score.
    I can't remember the site that keeps old copies of web pages.
    Could you tell me which platform Pierre Omidyar started?
    What social network was Tom everybody's friend on?
    Which online marketplace is for handmade goods?
    what portal is the biggest in south korea
    Which blog did Arianna Huffington start?
    What do people use to look up film casts online?
    Which streaming site did Amazon buy for gamers?
    Where are most open source projects hosted?
    site for physics preprints
    Which leak platform did Assange found?
    What dark web market did Ross Ulbricht run?
- dbpedia: dbo:Database
  wikidata: {Q8513: database}
  questions: |
    Which database indexes medical papers?
    What knowledge base feeds Wikipedia's infoboxes?
    Name the lexical database built at Princeton.
    citation database by elsevier
    Which catalogue lists the holdings of the world's libraries?
- dbpedia: dbo:BiologicalDatabase
  wikidata: {Q4117139: biological database}
  questions: |
    Which database stores protein 3D structures?
    Where are DNA sequences deposited at NCBI?
    fruit fly gene database
    Name the catalogue of human genetic disorders.
    What resource holds curated metabolic pathways from Kyoto?
- dbpedia: dbo:Archive
  wikidata: {Q166118: archives}
  questions: |
    Which archive holds the Domesday Book?
    Where are the Stasi files kept?
    Name the Seville archive of Spain's colonial records.
    film archives in france
    What repository preserves the papal correspondence?
- dbpedia: dbo:Work
  wikidata: {Q386724: work, Q17537576: creative work}
  questions: |
    What is Jean Cocteau known for?
    Which works were inspired by the Faust legend?
    What has Sherlock Holmes appeared in?
    List everything Neil Gaiman has created.
    adaptations of romeo and juliet
    What is Westworld based on?
    What's Leonardo's most notable work?
    Which franchise has earned the most money?
    What entered the public domain in 2024?
    What is the character Pinocchio from?
    Name works dedicated to Napoleon.
    What did Yoko Ono make in the sixties?
