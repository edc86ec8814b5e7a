- dbpedia: dbo:SoccerClub
  wikidata: {Q476028: association football club}
  questions: |
    Who does Erling Haaland play for?
    Who plays at Anfield?
    Who signed Neymar in 2017?
    Who did Maradona play for in Italy?
    Who has won the most Bundesliga titles?
    Who are Celtic's great rivals?
    Who does Pep Guardiola manage?
    Who lifted the FA Cup in 2013?
    who got relegated from la liga last season
    who won the copa libertadores 2018
    who did spurs sell bale to
    Who is top of Serie A?
    Whose home ground is La Bombonera?
    Whose fans sing Blue Moon?
    Who are nicknamed the Old Lady?
    Who knocked Barcelona out of Europe in 2019?
    Who went unbeaten in the 2003-04 English season?
    For whom did Pelé play most of his career?
    From whom did Chelsea buy Drogba?
    Who has more trophies, Benfica or Porto?
    Do you know who won the Scottish Cup in 2016?
    Who did Ryan Reynolds buy in Wales?
    Who do Galatasaray face in the Intercontinental derby?
    Which club did Cruyff start at?
    What team does Messi play for now?
    Which side won the first European Cup?
    Which football club is the oldest in the world?
    Where did Zidane play before Real Madrid?
    Which London outfit plays at Craven Cottage?
    What soccer team did Beckham join in 2007?
    Which Egyptian club has the most African titles?
    mo salah former clubs
    europa league winners 2022
    Is Ajax or Feyenoord older?
    Was it Inter or Milan that won the treble?
    List the football teams in Lisbon.
    Name the club that only fields Basque players.
    I can't remember the team with the yellow wall.
    The Allianz Arena stadium is home to which club?
    My dad supports the Toffees, which team is that?
    This Brazilian club lost most of its squad in a 2016 air crash.
    Which team did Ronaldo leave in 2018?
    What club is nicknamed the Gunners?
    Which side plays at the Maracanã in red and black?
    Where does Son Heung-min play his club football?
    Which Dutch side was founded by Philips?
    What teams has José Mourinho managed?
    Which Serbian side won the European Cup?
    Which club did Totti never leave?
    Which minnows beat Real Madrid in 2021?
    Which team has won the most Brazilian titles?
    What's the biggest football club in Turkey?
    clubs in the glasgow derby
    k league champions 2021
    harry kane current team
    Did Henry play for Arsenal or Chelsea?
    Boca or River, which has more Libertadores?
    Which is richer, PSG or Manchester City?
    Give me the teams promoted to the Premier League in 2022.
    Tell me which side Klopp managed before Liverpool.
    Could you check what club Lewandowski is at?
    Elton John was chairman of which club?
    Which club from the city of Bergamo won the Europa League?
    These Hamburg cult favourites fly a skull and crossbones.
    Which team founded by railway workers later became champions of Europe three times?
- dbpedia: dbo:SoccerClub
  wikidata: {Q6979593: national association football team}
  questions: |
    Who won Euro 2004?
    Who beat Brazil 7-1?
    Who knocked England out of the 2018 World Cup?
    who won afcon in 2022
    Who did Italy beat in the 2006 final?
    Who holds the Copa América?
    Who won the Women's World Cup in 2023?
    Who did Didier Deschamps coach to the title in Russia?
    Who are the Indomitable Lions?
    Who lost three World Cup finals without ever winning?
    Whom did Argentina face in the Qatar final?
    Which national team is called the Azzurri?
    What national side does Luka Modrić captain?
    Which African team reached a World Cup semi-final?
    top ranked national football team
    Name the squad nicknamed the Socceroos.
    Which international side did Puskás first play for?
- dbpedia: dbo:BasketballTeam
  wikidata: {Q13393265: basketball team}
  questions: |
    Who drafted Kobe Bryant?
    Who does Stephen Curry play for?
    who plays at the td garden in the nba
    Who did Jordan win six rings with?
    Who won the EuroLeague in 2023?
    Who traded Luka Dončić?
    Whose jersey did Tim Duncan wear?
    Who has more banners, the Lakers or the Celtics?
    Which NBA franchise is in Canada?
    What team did Dirk Nowitzki spend his career with?
    giannis team
    Name the WNBA team in Seattle.
    The SuperSonics became which team?
    Which exhibition basketball side plays the Washington Generals?
    Which team did Larry Bird play for?
    Where does Nikola Jokić play?
    What franchise does Steve Ballmer own?
    nba champions 2004
    Did Shaq start with the Magic or the Heat?
    List the teams Kevin Durant has been on.
- dbpedia: dbo:AmericanFootballTeam
  wikidata: {Q17156793: American football team}
  questions: |
    Who does Patrick Mahomes play for?
    Who plays at Lambeau Field?
    Who lost four Super Bowls in a row?
    Who had the NFL's only perfect season?
    Whose fans wave the Terrible Towel?
    Who did Bill Belichick coach?
    Which NFL franchise moved to Las Vegas?
    What is known as America's Team?
    nfl teams in florida
    Did the Giants or the Patriots win in 2008?
    Name the team Joe Montana finished his career with.
    What team does Jerry Jones own?
    Which franchise has a fleur-de-lis on its helmet?
    Where did Peyton Manning win his second ring?
    super bowl 2020 winner
    Can you tell me which team Walter Payton ran for?
- dbpedia: dbo:BaseballTeam
  wikidata: {Q13027888: baseball team}
  questions: |
    Who won the World Series in 2016?
    Who plays at Fenway Park?
    Who signed Shohei Ohtani?
    Who did Jackie Robinson debut with?
    Who won the Japan Series in 2023?
    Which MLB team has the most championships?
    What ball club left Montreal in 2005?
    baseball team in seattle
    Are the Mets or the Yankees older?
    Name the franchise in Moneyball.
    What team did Ichiro join in 2001?
    Which club calls Wrigley Field home?
    Where did Hank Aaron play most of his career?
    world series champs 2019
    The Brooklyn side that moved west in 1958 was which team?
- dbpedia: dbo:HockeyTeam
  wikidata: {Q4498974: ice hockey team}
  questions: |
    Who does Sidney Crosby play for?
    Who traded Gretzky in 1988?
    who plays at the bell centre
    Who drafted Connor McDavid?
    Which NHL team has the most cups?
    Name the Original Six.
    hockey team in nashville
    Whose fans throw octopuses on the ice?
- dbpedia: dbo:CricketTeam
  wikidata: {Q17376093: cricket team}
  questions: |
    Who won the IPL in 2023?
    Who won the 1996 Cricket World Cup?
    Who does Dhoni captain in the IPL?
    who holds the ashes
    Which county side plays at the Oval?
    Name the cricket team called the Black Caps.
    big bash team from perth
    Who did Brian Lara score 501 for?
- dbpedia: dbo:RugbyClub
  wikidata: {Q14645593: rugby union team, Q58840819: national rugby union team}
  questions: |
    Who won the Rugby World Cup in 2019?
    Who won the Six Nations in 2023?
    Who performs the haka before rugby tests?
    who does antoine dupont play for
    Which rugby club plays at Thomond Park?
    Name the most successful Super Rugby side.
    Leinster or Munster, who has more European Cups?
    rugby team from bath
- dbpedia: dbo:FormulaOneTeam
  wikidata: {Q20074337: auto racing team}
  questions: |
    Who does Max Verstappen drive for?
    Who won the constructors' title in 2009?
    Who did Senna race for in 1988?
    Which F1 team is based in Woking?
    Name the oldest constructor on the grid.
    hamilton's first f1 team
    Whose cars had six wheels in 1976?
- dbpedia: dbo:CyclingTeam
  wikidata: {Q20639847: professional cycling team}
  questions: |
    Who does Tadej Pogačar ride for?
    Which cycling team did Chris Froome win the Tour with?
    armstrong's cycling team
    Name the Basque squad in orange jerseys.
    What did Team Sky become?
- dbpedia: dbo:AustralianFootballTeam
  wikidata: {Q17374546: Australian rules football club}
  questions: |
    Who won the AFL Grand Final in 2023?
    Which footy club is called the Magpies?
    afl teams in adelaide
    Who did Buddy Franklin play for after Hawthorn?
    Name the Aussie rules side from Kardinia Park.
- dbpedia: dbo:CanadianFootballTeam
  wikidata: {Q17271186: Canadian football club}
  questions: |
    Who won the Grey Cup in 2019?
    Which CFL team plays in Regina?
    cfl team in hamilton
    Name the oldest Canadian football club.
    Who did Doug Flutie play for in Toronto?
- dbpedia: dbo:HandballTeam
  wikidata: {Q10517054: handball team}
  questions: |
    Who won the handball Champions League in 2021?
    Name Hungary's top handball side.
    mikkel hansen club
    Who did Nikola Karabatić finish his career with?
- dbpedia: dbo:SportsTeam
  wikidata: {Q12973014: sports team}
  questions: |
    Which teams play at Madison Square Garden?
    What is the most valuable sports franchise?
    pro sports teams in denver
    Who won the America's Cup in 2021?
    Name the teams Stan Kroenke owns.
    Who won the League of Legends Worlds in 2023?
    Which volleyball side does Wilfredo León play for?
    Who won the All-Ireland hurling final in 2020?
- dbpedia: dbo:SportsLeague
  wikidata: {Q623109: sports league, Q15991290: professional sports league}
  questions: |
    Which sports league makes the most money?
    What leagues have teams in Toronto?
    oldest professional league in north america
    Name the top competition for pro kabaddi.
    Which league has a longer season, the NBA or the NHL?
    Which conference does Duke compete in?
- dbpedia: dbo:SoccerLeague
  wikidata: {Q15991303: association football league}
  questions: |
    Which division is below the Premier League?
    What's the top flight in Portugal called?
    Which competition do LA Galaxy play in?
    japanese football league
    Name Mexico's first division.
    Is La Liga or Serie A older?
    Where do Al-Nassr compete, which league?
    Bayern Munich dominate which championship?
    I can't remember the women's soccer league in the US.
    What tier are Wrexham in?
    Which league did the club Anderlecht win most often?
- dbpedia: dbo:BasketballLeague
  wikidata: {Q18536323: basketball league}
  questions: |
    What league do the Las Vegas Aces play in?
    Which basketball league merged with the NBA in 1976?
    spanish top basketball division
    Name the NBA's development league.
    Which competition do Olympiacos and Real Madrid's basketball sides meet in?
- dbpedia: dbo:BaseballLeague
  wikidata: {Q6631808: baseball league}
  questions: |
    Which league are the Yankees in, American or National?
    What league do the Yomiuri Giants belong to?
    korean pro baseball league
    Name the women's league in A League of Their Own.
    In which league did Satchel Paige start?
- dbpedia: dbo:IceHockeyLeague
  wikidata: {Q623109: sports league}
  questions: |
    What league does CSKA Moscow's hockey team play in?
    Which league awards the Calder Cup?
    swedish top ice hockey league
    Name the NHL's 1970s rival.
    The Maple Leafs belong to which league?
- dbpedia: dbo:AmericanFootballLeague
  wikidata: {Q623109: sports league}
  questions: |
    Which league did the NFL merge with in 1970?
    What spring football league did The Rock buy?
    league the dallas cowboys play in
    Name the gridiron league Trump owned a team in.
    Which indoor league did Kurt Warner come from?
- dbpedia: dbo:CricketLeague
  wikidata: {Q623109: sports league}
  questions: |
    What league do Mumbai Indians play in?
    Which T20 competition is held in Australia?
    pakistan franchise cricket league
    Name England's first-class domestic competition.
    Trinbago Knight Riders compete in what?
- dbpedia: dbo:RugbyLeague
  wikidata: {Q59134440: rugby union competition}
  questions: |
    What competition do the Crusaders play in?
    Which league is Toulouse rugby in?
    top rugby league comp in australia
    Name England's top rugby union division.
    Wigan Warriors belong to which league?
- dbpedia: dbo:AutoRacingLeague
  questions: |
    Which racing series includes the Indy 500?
    What championship uses electric single-seaters?
    feeder series to f1
    Name the stock car series Dale Earnhardt raced in.
    Which series is Le Mans part of?
- dbpedia: dbo:Athlete
  wikidata: {Q5: human}
  questions: |
    Which athlete has the most Olympic medals?
    highest paid sportswoman
    Name an Olympian who won in both summer and winter.
    Which sports star played both NFL and MLB All-Star games?
    Who carried Tonga's flag shirtless?
    Which Paralympian has the most golds?
    List athletes born in Eldoret.
- dbpedia: dbo:SoccerPlayer
  wikidata: {Q5: human}
  questions: |
    Which footballer scored the Hand of God goal?
    Who won the Ballon d'Or in 2018?
    Which goalkeeper did the scorpion kick?
    What striker bit Chiellini?
    most expensive football transfer player
    Who has more goals, Messi or Ronaldo?
    Name the Liberian forward who became president.
    Which midfielder headbutted Materazzi?
    who wears number 7 for real madrid
    List Brazilians who have played for Arsenal.
    Which defender captained England in 1966?
    I can't remember the Cameroonian who danced at the corner flag.
    Who keeps goal for Liverpool?
    Which player has the most World Cup goals?
    Which winger was called the Little Bird?
    Who won the Golden Boot in 2022?
    egyptian forward at liverpool
    Tell me which footballer a turn is named after.
    Which keeper captained Spain in 2010?
    Who took the last penalty in the 1994 final?
- dbpedia: dbo:SoccerManager
  wikidata: {Q5: human}
  questions: |
    Which manager led Leicester to the title?
    Who manages Arsenal?
    Name the football coach called the Special One.
    england manager euro 96
    Who replaced Alex Ferguson in the dugout?
- dbpedia: dbo:Coach
  wikidata: {Q5: human}
  questions: |
    Which coach has the most NBA titles?
    Who coaches the All Blacks?
    Name the trainer in Muhammad Ali's corner.
    michael phelps coach
    Which head coach is the Super Bowl trophy named for?
- dbpedia: dbo:TennisPlayer
  wikidata: {Q5: human}
  questions: |
    Who won Wimbledon in 2013?
    Which tennis player has the most French Opens?
    Who has more slams, Federer or Nadal?
    women's tennis number one
    Name the player who won the Battle of the Sexes.
    Who did Raducanu beat in the US Open final?
    Which German won a Golden Slam in 1988?
    Which Swede won five Wimbledons running?
    Who won the Australian Open in 2021?
    tennis player with the fastest serve
    Which Williams sister has more singles titles?
    Can you name the tennis star who yelled "You cannot be serious"?
- dbpedia: dbo:BasketballPlayer
  wikidata: {Q5: human}
  questions: |
    Which basketball player scored 100 points in a game?
    Who is the NBA's all-time leading scorer?
    tallest nba player ever
    Name the point guard with the most assists.
    Who was NBA MVP in 2021?
    Who's taller, Shaq or Yao Ming?
- dbpedia: dbo:BaseballPlayer
  wikidata: {Q5: human}
  questions: |
    Which pitcher threw seven no-hitters?
    Who holds the MLB home run record?
    Name the shortstop who captained the Yankees until 2014.
    baseball player with 56 game hit streak
    Which slugger was the Sultan of Swat?
- dbpedia: dbo:AmericanFootballPlayer
  wikidata: {Q5: human}
  questions: |
    Which quarterback has the most rings?
    Who is the NFL's all-time rushing leader?
    Name the tight end dating Taylor Swift.
    super bowl 50 mvp
    Which wide receiver has the most touchdowns?
- dbpedia: dbo:IceHockeyPlayer
  wikidata: {Q5: human}
  questions: |
    Who has scored the most NHL goals?
    Name the goalie who first wore a mask.
    captain of the edmonton oilers
    Who won the Hart Trophy in 2022?
- dbpedia: dbo:Cricketer
  wikidata: {Q5: human}
  questions: |
    Which batsman averaged 99.94?
    Who has the most Test wickets?
    Name the cricketer who became Pakistan's prime minister.
    first to hit six sixes in an over
    Which bowler delivered the ball of the century?
    Who has more centuries, Kohli or Tendulkar?
- dbpedia: dbo:RugbyPlayer
  wikidata: {Q5: human}
  questions: |
    Which fly-half kicked the winning drop goal in 2003?
    Name the All Blacks winger who ran over Mike Catt.
    most capped rugby player
    Who captained the Springboks in 1995?
    Which rugby player has the most test tries?
- dbpedia: dbo:GolfPlayer
  wikidata: {Q5: human}
  questions: |
    Who won the Masters in 2019?
    golfer known as the shark
    Name the Northern Irishman who won the 2011 US Open golf.
    Who has more green jackets, Woods or Nicklaus?
- dbpedia: dbo:Boxer
  wikidata: {Q5: human}
  questions: |
    Which boxer bit Holyfield's ear?
    Who is the undisputed heavyweight champion?
    filipino boxer turned senator
    Name the heavyweight who retired 49-0.
    Who won the Thrilla in Manila?
- dbpedia: dbo:Wrestler
  wikidata: {Q5: human}
  questions: |
    Which wrestler ended the Undertaker's streak?
    Name the masked luchador who starred in Mexican films.
    wrestler who says you can't see me
    Who main-evented the first WrestleMania?
    Which WWE star was billed at seven foot four?
- dbpedia: dbo:SumoWrestler
  wikidata: {Q5: human}
  questions: |
    Which yokozuna has the most tournament wins?
    first foreign sumo grand champion
    Name a Mongolian sumo wrestler.
    Who was the heaviest rikishi?
    Which sumo star came from Estonia?
- dbpedia: dbo:MartialArtist
  wikidata: {Q5: human}
  questions: |
    Which martial artist founded Jeet Kune Do?
    Which UFC fighter retired 29-0?
    french judoka with the most world titles
    Name the kung fu master who taught Bruce Lee.
    Who beat Ronda Rousey first?
- dbpedia: dbo:FormulaOneRacer
  wikidata: {Q5: human}
  questions: |
    Who won the F1 title in 2021?
    Which Formula One driver died at Imola in 1994?
    youngest grand prix winner
    Name the Austrian driver burned at the Nürburgring.
    Who has more poles, Hamilton or Schumacher?
    Who drives for Ferrari this season?
- dbpedia: dbo:RacingDriver
  wikidata: {Q5: human}
  questions: |
    Which driver has won Le Mans nine times?
    Who won the Indy 500 in 2021?
    Name the only racer with motorsport's Triple Crown.
    first woman to win an indycar race
    Which rally driver won nine titles in a row?
- dbpedia: dbo:NascarDriver
  wikidata: {Q5: human}
  questions: |
    Which NASCAR driver was the Intimidator?
    Who won the Daytona 500 in 2011?
    nascar driver of the 43 car
    Name the seven-time Cup Series champions.
    Which stock car racer drove the rainbow 24?
- dbpedia: dbo:MotorcycleRider
  wikidata: {Q5: human}
  questions: |
    Which MotoGP rider is the Doctor?
    Who has the most Isle of Man TT wins?
    motogp champion 2019
    Name the Italian with 15 motorcycle world titles.
    Which biker raced with number 93?
- dbpedia: dbo:Cyclist
  wikidata: {Q5: human}
  questions: |
    Who won the Tour de France in 2012?
    Which cyclist was called the Cannibal?
    Name the sprinter with the most Tour stage wins.
    colombian giro winner 2014
    Which rider was stripped of seven yellow jerseys?
- dbpedia: dbo:Swimmer
  wikidata: {Q5: human}
  questions: |
    Which swimmer won seven golds in Munich?
    Who holds the women's 1500m freestyle record?
    australian swimmer called thorpedo
    Name the swimmer who played Tarzan.
    Who won the 100m breaststroke in Rio?
- dbpedia: dbo:AthleticsPlayer
  wikidata: {Q5: human}
  questions: |
    Which sprinter ran 9.58?
    Name the runner who won a marathon barefoot.
    fastest woman ever 100m
    Which high jumper invented the flop?
- dbpedia: dbo:Gymnast
  wikidata: {Q5: human}
  questions: |
    Which gymnast scored the first perfect ten?
    most decorated gymnast
    Name the Soviet gymnast who charmed Munich.
    Who won the women's all-around in Tokyo?
    Which gymnast vaulted on an injured ankle in 1996?
- dbpedia: dbo:FigureSkater
  wikidata: {Q5: human}
  questions: |
    Which figure skater was attacked in 1994?
    Who landed the first quad axel?
    korean olympic figure skating champion
    Name the pair who skated to Boléro.
    Which ice skater won in Sochi and Pyeongchang?
- dbpedia: dbo:Skier
  wikidata: {Q5: human}
  questions: |
    Which skier has the most World Cup wins?
    Name the Italian slalom star called La Bomba.
    american downhill champion vancouver 2010
    Who won the men's downhill at Innsbruck in 1976?
    Which alpine racer was the Herminator?
- dbpedia: dbo:ChessPlayer
  wikidata: {Q5: human}
  questions: |
    Which grandmaster lost to Deep Blue?
    strongest female chess player
    Who did Fischer beat in Reykjavik?
    Name India's first grandmaster.
- dbpedia: dbo:SnookerPlayer
  wikidata: {Q5: human}
  questions: |
    Which snooker player made the fastest 147?
    Who won the black-ball final of 1985?
    snooker player called the hurricane
    Name the Scot with seven Crucible titles.
    Who is number one in snooker?
- dbpedia: dbo:DartsPlayer
  wikidata: {Q5: human}
  questions: |
    Which darts player is the Power?
    youngest darts world champion
    Who won at Ally Pally in 2024?
    Name the Dutch darts star in the green shirt.
    Who threw the first televised nine-darter?
- dbpedia: dbo:Jockey
  wikidata: {Q5: human}
  questions: |
    Which jockey rode Red Rum in 1977?
    Who rode Secretariat?
    jockey famous for flying dismounts
    Name the first woman to ride a Grand National winner.
    Which jump jockey was champion twenty times?
- dbpedia: dbo:BadmintonPlayer
  wikidata: {Q5: human}
  questions: |
    Which badminton player is Super Dan?
    indian badminton world champion 2019
    Name Malaysia's most famous shuttler.
    Who won men's badminton gold in Tokyo?
    Which Spaniard won three world badminton titles?
- dbpedia: dbo:TableTennisPlayer
  wikidata: {Q5: human}
  questions: |
    Which table tennis player is called the Dragon?
    swedish ping pong legend
    Name Germany's best known table tennis player.
    Who won women's table tennis gold in Rio?
    Which paddler won Olympic singles twice in the nineties?
- dbpedia: dbo:Sport
  wikidata: {Q31629: type of sport}
  questions: |
    What sport does Roger Federer play?
    What does LeBron James play?
    Which sport uses a shuttlecock?
    In what sport can you score a birdie?
    What is played at Lord's?
    What's the national sport of Bhutan?
    Which game has a scrum and a line-out?
    The Stanley Cup is awarded in what?
    Which discipline combines skiing and shooting?
    What do the Harlem Globetrotters play?
    Which martial art comes from Brazil and looks like dancing?
    What is the Davis Cup contested in?
    What did James Naismith invent in 1891?
    Which pastime involves sweeping ice in front of a stone?
    Which Olympic event uses an épée?
    What game is played on horseback with mallets?
    most popular sport in india
    new sports at paris 2024
    sport with a pommel horse
    what sport is the ryder cup
    Which has more players a side, rugby or hurling?
    Is cricket or baseball older?
    Did Babe Ruth play baseball or basketball?
    Name a racket sport played against a wall.
    List the sports in a modern pentathlon.
    Tell me what sport Kelly Slater does.
    I can't think of that Indian game where you hold your breath and tag people.
    Do you know what they play at Roland Garros?
    My kid wants to try the thing that's like tennis with a plastic ball and paddles, what is it?
    A chukka is a period of play in which sport?
    This Japanese contest is fought in a dohyō.
    Which sport does the club Fenerbahçe Beko compete in?
    Which winter sport has you sliding head first?
    What kind of wrestling is done in olive oil in Turkey?
    Which sport is governed by FINA?
    In which sport did Imran Khan make his name?
    what do the toronto raptors play
    Which combat sport follows the Queensberry rules?
    Which water sport has a coxswain?
    What sports are played at Croke Park?
    What does Novak Djokovic compete in?
    Which sport has a silly mid-off?
    What is Sachin Tendulkar known for playing?
    In what would you do a triple lutz?
    Which sport was Nadia Comăneci a star of?
    What's played in the Super Bowl?
    Which activity uses belays and carabiners?
    Which sport has a libero?
    What do you play with a stick called a hurley?
    Which Korean martial art is in the Olympics?
    What is contested at the Crucible?
    Which sport includes the snatch?
    In which discipline did Eddie the Eagle compete?
    Which ball game did the Iroquois invent?
    canada national winter sport
    fastest racket sport
    sport of eddy merckx
    Is the Vuelta about cycling or sailing?
    Which was in the Olympics first, judo or karate?
    Give me some sports played on ice.
    Name the equestrian discipline with piaffes.
    What's that sport like volleyball but with feet?
    I'd love to know what Afghans play with a goat carcass.
    The Thomas Cup is a trophy in ___.
    Which sport is the film Raging Bull about?
    Which sport does the league NHL organise?
    Players in this pool game wear caps with ear guards.
- dbpedia: dbo:Game
  wikidata: {Q11410: game}
  questions: |
    Which game has you pulling blocks from a tower?
    What children's game is played on chalk squares?
    Name the role-playing game Gary Gygax created.
    party game with coloured spots on a mat
    What's that Chinese tile game called?
    Which playground game settles things with three hand shapes?
    What puzzle has a nine by nine grid of digits?
    Which tabletop game has Space Marines?
    I forget the game where you act out words silently.
    What pub game ends on a double?
- dbpedia: dbo:BoardGame
  wikidata: {Q131436: board game}
  questions: |
    Which board game has Park Lane and Mayfair?
    What did AlphaGo learn to play?
    In which game can you castle?
    What game has you trading sheep for wheat?
    Colonel Mustard appears in what?
    oldest known board game
    Which is older, chess or backgammon?
    Name the word game with triple letter squares.
    spiel des jahres winner 2004
    trying to find the game where you cure diseases together
    What does Magnus Carlsen play?
    Which game involves conquering Kamchatka?
    What did Garry Kasparov master?
    Which game has a doubling cube?
    In what game do you place tiles and meeples?
    japanese version of chess
    Which game has you claim railway routes?
    What's the game where you sink ships on a grid?
- dbpedia: dbo:CardGame
  wikidata: {Q142714: card game}
  questions: |
    In which card game do you try to reach 21?
    Which game is scored on a pegboard?
    card game with draw four
    Name the trick-taking game Omar Sharif loved.
    What does Bond play in the novel Casino Royale?
    Which collectible game has the Black Lotus?
- dbpedia: dbo:SportsSeason
  wikidata: {Q27020041: sports season}
  questions: |
    In which NBA season did the Warriors win 73 games?
    Which Premier League season had the most goals?
    What NHL season was cancelled by a lockout?
    Name the Bundesliga season Leverkusen went unbeaten.
    serie a season with the calciopoli scandal
    Which campaign followed the 2018-19 La Liga?
- dbpedia: dbo:SportsTeamSeason
  wikidata: {Q1539532: sports season of a sports club}
  questions: |
    Which Manchester United season ended in the treble?
    What was the Chicago Bulls' best season?
    Name the Dolphins season without a defeat.
    barcelona's sextuple season
    Which Red Sox campaign broke the curse?
- dbpedia: dbo:MotorsportSeason
  wikidata: {Q27020041: sports season}
  questions: |
    Which F1 season is the film Rush about?
    What MotoGP season was Rossi's last?
    formula one season with the most races
    Name the championship season decided by half a point.
    Which NASCAR season introduced the playoffs?
- dbpedia: dbo:SportsEvent
  wikidata: {Q18608583: recurring sporting event, Q16510064: sporting event}
  questions: |
    What is the most watched sporting event in America?
    Which competition awards the Auld Mug?
    At what event did Janet Jackson have her wardrobe malfunction?
    Name the multi-sport games for former British territories.
    biggest sporting event in asia
    Which contest pits Oxford against Cambridge on the Thames?
    What series do England and Australia play for an urn?
    Which championship ends the baseball season?
- dbpedia: dbo:Olympics
  wikidata: {Q159821: Summer Olympic Games, Q82414: Winter Olympic Games}
  questions: |
    At which Olympics did Jesse Owens win four golds?
    Which Games did the US boycott?
    Which Winter Olympics had the Jamaican bobsleigh team?
    first olympics with women competing
    Name the Olympiad postponed by the pandemic.
    Which Games were bigger, Beijing 2008 or London 2012?
    List the Olympics Usain Bolt ran in.
- dbpedia: dbo:SoccerTournament
  wikidata: {Q500834: tournament, Q18608583: recurring sporting event}
  questions: |
    Which tournament do South American national teams play?
    What cup do Europe's top clubs compete for?
    oldest football competition
    Which World Cup had the vuvuzelas?
    Name the competition Greece won in 2004.
    What knockout cup did Wigan win in 2013?
- dbpedia: dbo:TennisTournament
  wikidata: {Q13219666: tennis tournament, Q47443726: recurring tennis tournament}
  questions: |
    What tournament makes players wear white?
    first tennis major of the year
    Name the event held at Flushing Meadows.
    Which slam did Sampras never win?
    Is Wimbledon or the US Open older?
- dbpedia: dbo:GolfTournament
  wikidata: {Q18608583: recurring sporting event}
  questions: |
    Which golf major is played at Augusta?
    What tournament awards the Claret Jug?
    europe vs usa golf competition
    Name the women's equivalent of the Ryder Cup.
    Which major did Arnold Palmer never win?
- dbpedia: dbo:GrandPrix
  questions: |
    Which Grand Prix is run through Monte Carlo?
    At which race did Senna die?
    first f1 night race
    Name the Grand Prix held at Suzuka.
    Which round did Verstappen first win?
- dbpedia: dbo:HorseRace
  wikidata: {Q3001412: horse race}
  questions: |
    Which horse race is the Run for the Roses?
    What race stops a nation in Australia?
    steeplechase at aintree
    Name the legs of the American Triple Crown.
    Which bareback race goes round Siena's square?
- dbpedia: dbo:CyclingRace
  wikidata: {Q15091377: cycling race}
  questions: |
    Which race has a pink leader's jersey?
    What classic is the Hell of the North?
    spanish grand tour
    Name cycling's five Monuments.
    Which bike race finishes on the Champs-Élysées?
- dbpedia: dbo:MotorRace
  wikidata: {Q18608583: recurring sporting event}
  questions: |
    Which motor race lasts 24 hours in France?
    What race ends with the winner drinking milk?
    desert rally that moved to saudi arabia
    Name the touring car race at Mount Panorama.
    Which race opens the NASCAR season?
- dbpedia: dbo:Race
  wikidata: {Q18608583: recurring sporting event}
  questions: |
    Which marathon has Heartbreak Hill?
    What sled dog race ends in Nome?
    solo nonstop round the world yacht race
    Name the ultramarathon across the Sahara.
    Which Dutch skating race visits eleven towns?
- dbpedia: dbo:FootballMatch
  questions: |
    Which match is called the Miracle of Istanbul?
    In what game did Zidane get his last red card?
    Name the match known as the Maracanazo.
    highest scoring world cup match
    Which final did Solskjær win in stoppage time?
- dbpedia: dbo:Referee
  wikidata: {Q5: human}
  questions: |
    Which referee took the 2002 World Cup final?
    Name the ref who showed three yellows to one player.
    first woman to referee a men's world cup match
    Who officiated the 2010 final in Johannesburg?
    Which Welsh rugby referee is known for his one-liners?
- dbpedia: dbo:Surfer
  wikidata: {Q5: human}
  questions: |
    Which surfer has eleven world titles?
    Name the surfer who lost an arm to a shark.
    father of modern surfing
    Who won the first Olympic men's surfing gold?
    Which surfer rode the biggest wave at Nazaré?
- dbpedia: dbo:Bodybuilder
  wikidata: {Q5: human}
  questions: |
    Which bodybuilder played the Hulk?
    Who has won Mr. Olympia eight times?
    father of modern bodybuilding
    Name the British bodybuilder called the Shadow.
    Who is the reigning Classic Physique champion?
- dbpedia: dbo:PokerPlayer
  wikidata: {Q5: human}
  questions: |
    Which poker player has the most bracelets?
    Who won the World Series of Poker in 2003?
    poker pro called kid poker
    Name the poker legend who wrote Super/System.
    Which poker player sued a London casino?
- dbpedia: dbo:Rower
  wikidata: {Q5: human}
  questions: |
    Which rower won gold at five Olympics?
    Name Steve Redgrave's pairs partner.
    most decorated female rower
    Which oarsman fathered Grace Kelly?
    Who won the single sculls in Rio?
- dbpedia: dbo:VolleyballPlayer
  wikidata: {Q5: human}
  questions: |
    Which volleyball player won gold indoors and on the beach?
    best korean volleyball player
    Name Kerri Walsh's beach partner.
    Which Brazilian spiker was MVP in Athens?
    Who is Italy's star opposite hitter?
- dbpedia: dbo:HandballPlayer
  wikidata: {Q5: human}
  questions: |
    Which handball player wears a headband for Denmark?
    best french handball player
    Name Romania's four-time world handball player of the year.
    Which handballer married a Spanish princess?
    Who kept goal for France's handball team in 2012?
- dbpedia: dbo:AustralianRulesFootballPlayer
  wikidata: {Q5: human}
  questions: |
    Who won the Brownlow Medal in 2017?
    Which AFL player has kicked the most goals?
    afl games record holder
    Name the Swans star who was Australian of the Year.
    Which footy player is called Dusty?
- dbpedia: dbo:SpeedSkater
  wikidata: {Q5: human}
  questions: |
    Which speed skater won five golds at Lake Placid?
    Name the Australian who won short track when everyone fell.
    most successful dutch speed skater
    Who holds the 10,000m skating record?
    Which short tracker won Dancing with the Stars?
- dbpedia: dbo:Fencer
  wikidata: {Q5: human}
  questions: |
    Which fencer has the most Olympic medals?
    first american fencer in a hijab
    Name Hong Kong's foil champion.
    Which Italian woman won three straight foil golds?
    Who won the men's sabre in Tokyo?
- dbpedia: dbo:SquashPlayer
  wikidata: {Q5: human}
  questions: |
    Which squash player went 555 matches unbeaten?
    malaysian squash champion
    Name an Egyptian world number one in squash.
    Who won the British Open squash 16 times?
    Which squash star is called the Wolf?
- dbpedia: dbo:HorseRider
  wikidata: {Q5: human}
  questions: |
    Which rider won dressage gold on Valegro?
    Name the showjumper who won in Rio aged 58.
    most decorated olympic equestrian
    Who rode Charisma to two eventing golds?
    Which eventer is the King's niece?
- dbpedia: dbo:SportsClub
  wikidata: {Q847017: sports club}
  questions: |
    Which club hosts Wimbledon?
    What club owns Lord's?
    oldest yacht club in the world
    Name the rowing club with the pink hippo.
    Which athletics club did Sebastian Coe run for?
- dbpedia: dbo:MixedMartialArtsLeague
  questions: |
    Which promotion does Dana White run?
    What MMA organisation did Fedor dominate in Japan?
    singapore mma promotion
    Name the fight league that bought Bellator.
- dbpedia: dbo:MixedMartialArtsEvent
  questions: |
    At which UFC event did Khabib fight McGregor?
    best selling ufc pay per view
    Name the card where Holm beat Rousey.
    Which event was the UFC's first in New York City?
    On what card did Silva break his leg?
- dbpedia: dbo:WrestlingEvent
  questions: |
    Which WWE show has a 30-man elimination match?
    At what event did Hogan slam André?
    wwe's biggest summer pay per view
    Name New Japan's January 4 show.
    Which event had the Montreal Screwjob?
- dbpedia: dbo:OlympicEvent
  questions: |
    Which Olympic event did Bob Beamon win?
    In what event did Cathy Freeman take gold in Sydney?
    last event of the summer olympics
    Name the events Phelps won in Beijing.
    Which event did Neeraj Chopra win in Tokyo?
- dbpedia: dbo:MotorcycleRacingLeague
  questions: |
    Which championship does Marc Márquez race in?
    What series did Jonathan Rea win six times?
    class below motogp
    Name Britain's top bike racing series.
    Which motorcycle series runs in American stadiums on dirt?
- dbpedia: dbo:GolfLeague
  questions: |
    Which golf tour is backed by Saudi Arabia?
    What circuit does Nelly Korda play on?
    golf tour for over 50s
    Name the European Tour's successor.
    The FedEx Cup belongs to which tour?
- dbpedia: dbo:BoxingCategory
  questions: |
    What weight class did Mike Tyson fight in?
    Which division is between lightweight and middleweight?
    lightest boxing weight class
    Name the division Marvin Hagler ruled.
    Was Naseem Hamed a featherweight or a flyweight?
