- dbpedia: dbo:FictionalCharacter
  wikidata: {Q95074: fictional character, Q15632617: fictional human, Q3658341: literary character}
  questions: |
    Which character says "Winter is coming" first?
    Who is Luke Skywalker's father?
    Who kills Dumbledore?
    Who is Sherlock Holmes's arch-enemy?
    Who does Elizabeth Bennet marry?
    Who narrates Moby-Dick?
    Which hobbit carries Frodo up Mount Doom?
    Who lives in a pineapple under the sea?
    main character of the hunger games
    Which fictional detective lives in Whitehaven Mansions?
    Who is the villain in Othello?
    What role did Alan Rickman play in Die Hard?
    Name the captain of the Nautilus.
    who shot mr burns
    Which Muppet is in love with Kermit?
    Who is older, Ross or Monica Geller?
    I can't remember the donkey in Winnie-the-Pooh.
    List the characters in Little Women.
    This miser is visited by three ghosts on Christmas Eve.
    Who does Mario keep rescuing?
    Which Bond villain has steel teeth?
    Who is the protagonist of Crime and Punishment?
    Who ends up ruling Westeros?
    Was it Romeo or Tybalt who killed Mercutio?
    Can you tell me who Bryan Cranston plays in Breaking Bad?
    which teletubby is purple
    Who owns the chocolate factory in Dahl's book?
    The Legend of Zelda's hero is who?
    Which robot is C-3PO's companion?
    Which literary heroine throws herself under a train?
    Who is Bart Simpson's best friend?
    green ogre from the dreamworks films
    Whose nose grows when he lies?
    Who is Frodo's uncle?
    Who does Jane Eyre fall for?
    Who killed Laura Palmer?
    Which wizard leads the Fellowship?
    Who is Hamlet's girlfriend?
    Who does Keanu Reeves play in The Matrix?
    Which character wants to be a real boy?
    What's the lion in Narnia called?
    Who is the boss at Dunder Mifflin Scranton?
    Who hunts Jean Valjean?
    Which Jedi trained Anakin?
    Who is Tom the cat always chasing?
    antagonist of peter pan
    halo main character
    Is Gandalf or Dumbledore older?
    Name the three musketeers.
    Give me the Stark children.
    I forget the lawyer dad in To Kill a Mockingbird.
    Do you know who Ron Weasley marries?
    Lisbeth Salander teams up with which journalist in the novels?
    This Transylvanian count sleeps in a coffin.
    Which fictional spy was created by the author Ian Fleming?
    Which doctor turns into Mr Hyde?
- dbpedia: dbo:ComicsCharacter
  wikidata: {Q1114461: comics character, Q188784: superhero}
  questions: |
    Which superhero comes from Krypton?
    Which Avenger carries a shield?
    What supervillain snaps away half the universe?
    Name Asterix's big friend.
    x-men member who controls the weather
    Who is stronger, Hulk or Thanos?
    Which comic strip cat loves lasagne?
    Who is Spider-Man's first girlfriend?
    What's Tintin's dog called?
    Which Marvel hero rules Wakanda?
    Gotham's clown prince of crime is which villain?
    Which hero has adamantium claws?
    Who is Superman's bald nemesis?
    What Amazon princess has a magic lasso?
    fastest dc superhero
    Who is Charlie Brown's dog?
    Which came first, Batman or Superman?
    Name the founding Avengers.
    Robert Downey Jr. plays which Marvel character?
- dbpedia: dbo:AnimangaCharacter
  wikidata: {Q15711870: animated character, Q95074: fictional character}
  questions: |
    Who is the captain of the Straw Hat Pirates?
    Which anime character finds the Death Note?
    Name Goku's Saiyan rival.
    robot cat from the future manga
    Who pilots Evangelion Unit-01?
    Who is Naruto's sensei in Team 7?
- dbpedia: dbo:DisneyCharacter
  wikidata: {Q15711870: animated character}
  questions: |
    Which Disney princess has a pet tiger?
    Who is Simba's wicked uncle?
    Name Donald Duck's nephews.
    snowman in frozen
    Which of the seven dwarfs wears glasses?
    What's the crab in The Little Mermaid called?
- dbpedia: dbo:SoapCharacter
  wikidata: {Q15773317: television character, Q15632617: fictional human}
  questions: |
    Who shot J.R. in Dallas?
    Which EastEnders character ran the Queen Vic longest?
    longest running coronation street character
    Who did Charlene marry in Neighbours?
    Name Susan Lucci's character in All My Children.
- dbpedia: dbo:MythologicalFigure
  wikidata: {Q22988604: mythological Greek character, Q4271324: mythical character}
  questions: |
    Who killed the Minotaur?
    Which hero flew too close to the sun?
    Who was condemned to roll a boulder forever?
    Name the Gorgon slain by Perseus.
    greek hero with the weak heel
    Whose face launched a thousand ships?
    Which mythical king turned everything to gold?
    Who opened the box of all evils?
    Who waited twenty years for Odysseus?
    What three-headed dog guards the underworld?
    Was it Jason or Theseus who sought the Golden Fleece?
    Which legendary figure was suckled by a wolf with Remus?
- dbpedia: dbo:Deity
  wikidata: {Q178885: deity, Q22989102: Greek deity}
  questions: |
    Which goddess sprang from Zeus's head?
    Who rules the underworld in Greek myth?
    Which Olympian wears winged sandals?
    greek goddess of the harvest
    Who is the twin of Apollo?
    Nike the brand is named after which deity?
    Who was Hera's husband?
    Was Ares or Hephaestus married to Aphrodite?
    To whom was the Parthenon dedicated?
- dbpedia: dbo:Deity
  wikidata: {Q178885: deity}
  questions: |
    Which Egyptian god has a jackal's head?
    Who is the Roman god of war?
    aztec feathered serpent god
    Name the Shinto sun goddess.
    Which god is January named for?
    Who did the Incas worship as the sun?
    I forget the Hawaiian volcano goddess.
    What is the Roman equivalent of Hermes?
    Which orisha controls thunder?
    Babylon's patron deity was who?
    List the gods of ancient Sumer.
    Which goddess did Egyptians show as a cat?
    Who is the supreme being in Zoroastrianism?
    Which Roman goddess gave her name to cereal?
    What Maya god brought rain?
    Who reassembled Osiris?
    slavic god of thunder
    Name the Chinese goddess of mercy.
    The temple at Karnak honours which god?
    Which deity is the planet Saturn named after?
    Is Ra or Thoth the sun god?
    Which goddess is Athens named for?
    Who drives the sun chariot in Greek myth?
    chinese sea goddess
    Tell me the Māori god of forests.
    Which Celtic goddess appears as a crow?
    Who is the destroyer in the Hindu trinity?
    Zeus's father was which Titan?
- dbpedia: dbo:Deity
  wikidata: {Q979507: Hindu deity}
  questions: |
    Which Hindu god has an elephant's head?
    Who is the consort of Vishnu?
    hindu goddess of learning
    Who is worshipped at Diwali for wealth?
    Krishna is an avatar of whom?
- dbpedia: dbo:Deity
  wikidata: {Q16513881: Norse deity}
  questions: |
    Who wields Mjölnir?
    Which Norse god gave up an eye?
    norse trickster god
    Thursday is named after which god?
    Who guards the Bifröst?
- dbpedia: dbo:Family
  wikidata: {Q8436: family}
  questions: |
    Which family controls Walmart?
    Which banking family had branches in five European capitals?
    Name the family that feuded with the Hatfields.
    family that inspired the sound of music
    What family owns Fiat?
    Which clan was massacred at Glencoe?
    Which political family has a compound at Hyannis Port?
    richest family in india
- dbpedia: dbo:NobleFamily
  wikidata: {Q164950: dynasty, Q13417114: noble family}
  questions: |
    Which dynasty ruled Russia until 1917?
    Which royal house did Henry VIII belong to?
    Which dynasty built the Forbidden City?
    ruling house of monaco
    Name the dynasty Cleopatra came from.
    Which house reigns in Spain?
    Which came first, the Tudors or the Stuarts?
    Charlemagne belonged to which line of kings?
    Which noble family owns Chatsworth?
    I can't remember the dynasty with the famous jaw.
    What dynasty did Saladin found?
    Which dynasty did Akbar belong to?
    What house did Mary, Queen of Scots come from?
    last imperial dynasty of korea
    Which family produced Pope Alexander VI?
    Tell me the dynasty that overthrew the Umayyads.
    Is Charles III a Windsor or a Hanoverian?
- dbpedia: dbo:NarutoCharacter
  wikidata: {Q15711870: animated character}
  questions: |
    Who is the Fourth Hokage?
    Which Uchiha wiped out his clan?
    leader of the akatsuki
    Who does Naruto marry?
    Name the ninja who controls sand.
