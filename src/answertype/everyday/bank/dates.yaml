- type: date
  questions: |
    When was Nelson Mandela released?
    When did Frida Kahlo die?
    When was Sony founded?
    When did Jaws come out?
    When is the next total solar eclipse in Spain?
    When does Ramadan start in 2030?
    When did the Suez Canal open?
    When were women allowed to vote in Switzerland?
    when was the first iphone released
    When did Krakatoa erupt?
    When was Middlemarch published?
    When did Akihito abdicate?
    When did the dodo go extinct?
    When was Istanbul renamed?
    When did Messi debut for Barcelona?
    When was Sputnik launched?
    When did Friends end?
    When was the Treaty of Tordesillas signed?
    When did Charles and Diana marry?
    When was Pluto demoted?
    When did Poland join the EU?
    When was the Battle of Plassey?
    When did the Beatles break up?
    When was Everest first climbed?
    When did Constantinople fall?
    when did concorde stop flying
    When was slavery abolished in Brazil?
    When did Merkel take office?
    When was the Sorbonne established?
    When did the Rite of Spring premiere?
    When did Google buy YouTube?
    When was Joan of Arc canonised?
    When did the Korean War begin?
    When exactly did the Titanic sink?
    Roughly when was the wheel invented?
    When was the author of Frankenstein born?
    When did the company that makes Lego start?
    When was the bridge linking Denmark and Sweden completed?
    When did the man who shot Lincoln die?
    When do the cherry trees bloom in Kyoto?
    When is Thanksgiving in Canada?
    When do the clocks go back in Europe?
    whens diwali this year
    What year did the Chernobyl disaster happen?
    What year was Casablanca made?
    what year did india win its first cricket world cup
    In what year was the Magna Carta sealed?
    In which year did Norway leave the union with Sweden?
    Which year saw the first Tour de France?
    What year was the euro introduced?
    What year did Bowie release Heroes?
    Which year was Obama first elected?
    In what year did Marie Curie get her second Nobel?
    what yr did ww1 end
    What year is Back to the Future set in?
    What was the year of the Great Fire of London?
    Which year did Seoul host the Olympics?
    What year did Ford bring out the Mustang?
    In which year was Hong Kong handed back?
    What year did Leicester win the league?
    What year did Columbus set sail?
    Which years did Italy win the World Cup?
    In what years was Grover Cleveland inaugurated?
    What year did the Soviet Union dissolve?
    What year was Wikipedia started?
    Name the year Vesuvius buried Pompeii.
    Give the year of the Easter Rising.
    State the year in which Darwin published the Origin.
    The Spanish Armada sailed in what year?
    Alaska became a state in which year?
    Nirvana released Nevermind when?
    The Eiffel Tower went up when exactly?
    Gandhi was assassinated on what date?
    Singapore split from Malaysia in ____.
    The Wright brothers first flew in the year what?
    This year saw both Waterloo and the eruption of Tambora.
    On what date did Armstrong step on the Moon?
    On which day did Kennedy die?
    What day is Saint Patrick's Day?
    What's the date of the winter solstice?
    What date does Oktoberfest begin?
    Which day is Australia Day celebrated on?
    On what day was the armistice signed?
    What was the exact date of the Hiroshima bombing?
    What is the release date of Oppenheimer?
    What was the founding date of Real Madrid?
    What is the publication date of Ulysses?
    What's the opening date of the Channel Tunnel?
    What was the launch date of Hubble?
    What is the date of death of Chopin?
    What is the end date of the Meiji era?
    What's the inception of the Red Cross?
    What is the completion year of the Burj Khalifa?
    What was the air date of the first Simpsons episode?
    What is the deadline for US tax returns?
    What is the anniversary of the Russian Revolution?
    What is the feast day of Saint Francis?
    What is Beyoncé's birthday?
    When is Lionel Messi's birthday?
    What's Einstein's date of birth?
    When was Rabindranath Tagore born?
    what is harry potter's birthday
    Tell me Dolly Parton's birth date.
    What day was Shakespeare born?
    What year was Keanu Reeves born in?
    Birthday of the Dalai Lama?
    What's the birth year of Genghis Khan?
    On what day does King Charles celebrate his birthday?
    I want to send a card, when's David Attenborough's birthday?
    What is the DOB of Serena Williams?
    When was Picasso's daughter Paloma born?
    Do you know Jackie Chan's birthday?
    When did Confucius come into the world?
    mozart date of birth
    pele born
    napoleon death date
    zendaya dob
    shah rukh khan bday
    birth year agatha christie
    ww2 end date
    moon landing date
    french revolution start year
    minecraft release date
    amazon founding year
    battle of hastings year
    easter 2031 date
    mothers day uk date
    kenya independence year
    golden gate bridge opening
    first olympics year
    next leap year
    last eruption of etna
    prince died when
    nasa established
    year the bastille was stormed
    date of the lisbon earthquake
    playstation 2 launch date japan
    queen victoria coronation date
    invention of the printing press year
    chinese new year 2029
    Since when has Putin been in power?
    Since when is Brasília the capital?
    Since when has Sweden been neutral?
    since when does china have hong kong
    Since what year has Wimbledon been played?
    Since when have women served in the US Senate?
    Since when has Tim Cook run Apple?
    Since when has smoking been banned in Irish pubs?
    Portugal has been a republic since when?
    From when was Latin used in the Mass?
    From what year did Elizabeth II reign?
    As of when is Croatia in Schengen?
    Starting when could Saudi women drive?
    Until when was Algeria French?
    Until what year did Franco rule?
    Till when did Ferguson manage United?
    Up to what date was Bonn the seat of government?
    Thatcher was prime minister until when?
    By when must the Paris Agreement targets be met?
    By what year had the Black Death reached England?
    How far back does Oxford University date?
    What year does the Bayeux Tapestry date from?
    From when does the oldest cave painting date?
    Was Elvis born in 1935 or 1937?
    Did the Titanic sink in 1912 or 1914?
    Was it 1989 or 1991 that the USSR collapsed?
    1066 or 1166, when was Hastings?
    Is Halloween on October 30 or 31?
    Was Star Wars released in 1977 or 1978?
    Did India become independent in 1947 or 1950?
    is boxing day the 26th or the 27th
    Did Columbus land in 1492 or 1493?
    Which is right for the Moon landing, 1968 or 1969?
    Was Google founded in 1996, 1997 or 1998?
    Did Lennon die on 8 or 9 December?
    Was the euro launched in 1999 or in 2002?
    Did Spain win the World Cup in 2008 or 2010?
    Was Shakespeare born in the 1500s or the 1600s?
    Did Mandela become president in 1990 or 1994?
    I can't recall if Woodstock was in 1967 or 1969, which?
    Is Canada Day July 1st or July 4th?
    Was the Great Fire in 1665 or 1666?
    Did Diana die in '96 or '97?
    Were the Beijing Games in 2004 or 2008?
    Was Rome founded in 753 BC or 509 BC?
    Did the Wall go up in 1959 or 1961?
    Is Pi Day on 14 March or 22 July?
    Was Abbey Road 1969 or 1970?
    Did Hawaii join in 1949 or 1959?
    Can you tell me when the Louvre opened?
    Could you tell me what year Nintendo was founded?
    Do you know when Bach died?
    do you know what year the vietnam war ended
    Would you happen to know when Peru got independence?
    Any idea when the Hoover Dam was finished?
    Does anyone remember when Twin Peaks first aired?
    Can you find the date of the Boston Tea Party?
    Could you look up when Ayrton Senna crashed?
    Please tell me when Finland joined NATO.
    Tell me when the Aztec empire fell.
    Tell me the year Jane Eyre appeared.
    Give me the date of the Gettysburg Address.
    Show me when Notre-Dame caught fire.
    Find the year in which radium was discovered.
    Look up the day Amelia Earhart vanished.
    Remind me when the Falklands War was.
    List the years Japan hosted the Olympics.
    Date the construction of the Parthenon.
    Let me know when Hanukkah begins.
    I wonder when the first email was sent.
    I'd like to know when Tolstoy finished War and Peace.
    I can't remember the year Brexit was voted on.
    I forgot when Mount St. Helens blew up.
    I need the date Iceland became a republic.
    I'm trying to find out when my hometown Leeds became a city.
    Trying to remember what year Pulp Fiction came out.
    Looking for the date of Lincoln's assassination.
    I'm curious when humans first used anaesthetic.
    Need the year the Ming dynasty began.
    For a school project, when did the Gold Rush start in California?
    My grandmother was born the day Victory in Europe was declared, when was that?
    We visited the Alhambra and I wondered when it was built.
    I know Rome fell at some point, but when?
    Quiz question: in which year was the first Super Bowl?
    Everyone talks about the Wall Street Crash, but when did it happen?
    Sorry, when did you say Yugoslavia broke up?
    After the Tsar abdicated, when did the Bolsheviks seize power?
    ok so when did netflix start streaming
    What time did the Titanic hit the iceberg?
    At what time did the first plane hit on 9/11?
    What time does the sun rise in Tromsø in March?
    At what hour did the armistice take effect?
    What time does the Changing of the Guard start?
    At what moment did Apollo 11 touch down?
    At what point did the US enter the First World War?
    At what point in history did Latin die out?
    In what month and year did the Iraq War begin?
    What century was the Taj Mahal built in?
    In which decade was television invented?
    What is the earliest date Easter can fall on?
    What was the last year the Cubs won the World Series?
    What was the first year of the Premier League?
    What is the most recent year Brazil lifted the trophy?
    What was the hottest year on record?
    Which year had the most Atlantic hurricanes?
    What's the longest day of the year in Sweden?
    What was the final day of the Battle of the Somme?
    What is the next Friday the 13th?
    Which year is Blade Runner set in?
    What year does the Islamic calendar count from?
    What date marks the start of spring in Iran?
    What day do Russians celebrate Christmas?
    When did Hokusai make The Great Wave?
    When was insulin first given to a patient?
    When did Zimbabwe stop being Rhodesia?
    When was the Hagia Sophia turned into a mosque?
    When did Tiger Woods last win a major?
    When was Dolly the sheep cloned?
    When did the Mongols sack Baghdad?
    When did Ireland adopt the euro?
    When was the Rosetta Stone dug up?
    When did Mansa Musa go to Mecca?
    When was the Shinkansen introduced?
    When did Chile's coup take place?
    When was Python first released?
    When did Bob Dylan go electric?
    When was Yellowstone made a national park?
    When did the last Tasmanian tiger die?
    When was Neptune first observed?
    When did Prohibition get repealed?
    When were the Dead Sea Scrolls written?
    When did Pan Am go bust?
    When did Angelina Jolie and Brad Pitt divorce?
    When did Hemingway move to Cuba?
    When was the Bismarck sunk?
    When did Malala win the Nobel?
    When did Toyota launch the Prius?
    When did South Sudan come into being?
    When was the Kaaba rebuilt?
    When did the Thirty Years' War break out?
    When was Carthage destroyed?
    When did Maradona score the Hand of God goal?
    When was the metric system adopted in France?
    When did Prussia cease to exist?
    When did Zelda first appear?
    When is the Perseid shower at its peak?
    When does the copyright on Tintin expire?
    When is Mardi Gras?
    When are the Nobel Prizes handed out?
    When's the Day of the Sun in North Korea?
    when did dinosaurs die out
    when was chocolate brought to europe
    when did the tube open
    when was nato formed
    when did kobe retire
    when was auschwitz liberated
    when did they ban ddt
    when did tiktok come out
    when was smallpox wiped out
    when did bts debut
    wen did the queen die
    when was rumi alive
    when did canada get its flag
    when was the first oscar ceremony
    What year did Amundsen reach the pole?
    What year was Tetris created?
    In what year did Ethiopia defeat Italy at Adwa?
    What year did Jordan join the Bulls?
    Which year did Czechoslovakia split?
    In which year was the Hermitage opened to the public?
    What year was Hallelujah recorded?
    What year did Cook reach Botany Bay?
    What year did the Model T go on sale?
    In what year was Galileo tried?
    What year did Iran have its revolution?
    what year did they finish the trans siberian
    What year was UNESCO set up?
    On what date was Israel proclaimed?
    On what date did the Challenger explode?
    What day did the Indian Ocean tsunami strike?
    What is Star Wars Day's date?
    What was the day Caesar was stabbed?
    Which date is inscribed on the Statue of Liberty's tablet?
    What was Marilyn Monroe's wedding date with DiMaggio?
    What is the foundation year of Kyiv?
    What's the discovery date of Ceres?
    What was the maiden flight date of the Boeing 747?
    What is Bangladesh's date of independence?
    Rembrandt painted The Night Watch in which year?
    The Hindenburg burned on which date?
    Apartheid ended when?
    Microsoft went public in what year?
    And Beethoven died when?
    The first Harry Potter book came out in...?
    Date of the Wannsee Conference?
    Founding of Singapore, what year?
    Jimi Hendrix's death, when was it?
    first world cup year
    rolling stones formed
    berlin airlift start date
    tesla ipo date
    gandhi jayanti date
    panama canal completed year
    anne frank birth date
    hamilton musical premiere date
    when apollo 13 launched
    Since when has Bhutan had television?
    Since when is Tamil official in Singapore?
    When is Frida Kahlo's birthday?
    What's Usain Bolt's birth date?
    Was Kennedy shot in 1962 or 1963?
    Did Ghana's independence come in 1957 or 1960?
    Is Bonfire Night on the 4th or 5th of November?
    When did Haiti declare independence?
    When was the Erie Canal dug?
    When did Sweden switch to driving on the right?
    What year did Mo Salah sign for Liverpool?
    What year was the Bauhaus shut down?
    In which year did Cortés meet Moctezuma?
    On what date did Fukushima flood?
    Can you remind me when Skylab fell to Earth?
    I'm after the year Akira was released.
    Do you remember when Steve Irwin died?
    Tell me the day Tanzania was formed.
    mahler died year
    ikea opened first store when
    rwanda genocide start date
    oprah birthday
    Until when did Spain hold Cuba?
    Angkor Wat was begun in what year?
    The Hubble was repaired for the last time when?
    What's the date on which Finland celebrates independence?
    Which year brought the first Glastonbury?
    When were potatoes first grown in Ireland?
