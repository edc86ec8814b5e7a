- dbpedia: dbo:ChemicalElement
  wikidata: {Q11344: chemical element}
  questions: |
    Which element has atomic number 26?
    What metal is liquid at room temperature?
    What does Au stand for on the periodic table?
    lightest noble gas
    What is the Sun mostly made of?
    What did Marie Curie name after her homeland?
    what gas filled the hindenburg
    What is added to copper to make bronze?
    Which metal conducts electricity best?
    List the halogens.
    What makes up 78 percent of the air?
    Tell me what was used to poison Litvinenko.
    What is extracted from bauxite?
    Which metal has the highest melting point?
    What sits at the centre of a chlorophyll molecule?
    what do you coat steel with to galvanise it
    Pb is the symbol of what?
    Which fuel did the Nagasaki bomb use?
    I need the semiconductor most chips are made from.
    What did Humphry Davy isolate in 1807?
    most abundant element earth's crust
    What makes fireworks burn green?
    Sodium or potassium, which reacts more violently with water?
    What does uranium finally decay into?
    This gas makes your voice squeaky.
    Which mineral do bones need most?
    What is mined in the Salar de Uyuni for batteries?
    what comes after carbon in the periodic table
    Which element is named after Einstein?
    What are pencil leads really made of?
    what metal is in old thermometers
    What glows red in advertising signs?
    Which element did Priestley discover?
    What do thyroid hormones need from the diet?
    heaviest natural element
    What poisoned the people of Minamata?
    What is the filament of a light bulb made of?
    Which has more protons, zinc or copper?
    What does the Sun fuse hydrogen into?
    Which radioactive gas seeps into basements?
    What metal makes blood red?
    Name the rare earths used in magnets.
    What contaminated the water in Flint?
    Which precious metal is in catalytic converters?
    What is mixed with iron to make it stainless?
    Which element did Mendeleev predict as eka-silicon?
    what are party balloons filled with
    What is Chile the top producer of among metals?
    Which element was named after a Swedish village?
    What did alchemists try to turn lead into?
    Give me the alkali metals.
    What do atomic clocks use?
- dbpedia: dbo:ChemicalCompound
  wikidata: {Q11173: chemical compound}
  questions: |
    Which compound gives chillies their heat?
    What is dry ice?
    What acid is in vinegar?
    What gas do plants take in?
    what makes chocolate toxic to dogs
    Which chemical leaked at Bhopal?
    What does the Haber process produce?
    rotten egg smell gas
    What is NaCl?
    Which sugar is found in milk?
    What makes carrots orange?
    Which is the stronger acid, sulfuric or acetic?
    What is the main component of natural gas?
    Tell me the pesticide Silent Spring warned about.
    What do you get when you burn hydrogen?
    Which alcohol causes blindness?
    What's the active ingredient in bleach?
    What did Nobel stabilise to make dynamite?
    Name the solvent in nail polish remover.
    what builds up in muscles during a sprint
    Which vitamin does skin make in sunlight?
    List the greenhouse gases.
    What stimulant is in coffee?
    What nerve agent was released on the Tokyo subway?
    Which molecule stores energy in cells?
    I forgot which base pairs with adenine.
    What pigment makes leaves green?
    Which amino acid is turkey supposed to be full of?
    What's H2O2 better known as?
    which neurotransmitter is tied to reward
    What is laughing gas?
    Which gas makes soda fizzy?
    what acid is in the stomach
    What gives almonds their smell?
    What is the chemical in antifreeze?
    What blew up in the port of Beirut?
    Which sweetener is in Diet Coke?
    What makes tobacco addictive?
    What is rust?
    odourless gas from faulty boilers
    What do you get when ethanol oxidises?
    Which compound did Wöhler synthesise in 1828?
    What are eggshells mainly made of?
    What makes onions sting your eyes?
    Tell me the weedkiller in Roundup.
    Glucose or fructose, which is sweeter?
    Which vitamin helps blood clot?
    What gives skin its colour?
    What ring-shaped molecule did Kekulé dream about?
    What do yeast cells give off besides alcohol?
    what's in baking soda
    What is the poison in apple seeds?
    Which acid is used in car batteries?
    What gives mint its cool feeling?
    I need the preservative used on lab specimens.
    What gas do cows burp?
- dbpedia: dbo:ChemicalSubstance
  wikidata: {Q79529: chemical substance}
  questions: |
    What substance do ants inject when they sting?
    Which chemicals damage the ozone layer?
    What is in tear gas?
    substances in cigarette smoke
    What is used as coolant in nuclear reactors?
    What dissolves gold?
    Tell me what is put in swimming pools to disinfect them.
    What poison smells of bitter almonds?
    Which propellants did the Saturn V burn?
    what is gunpowder made of
- dbpedia: dbo:Drug
  wikidata: {Q12140: medication}
  questions: |
    What did Fleming discover in 1928?
    What can I take for hay fever?
    first line medication type 2 diabetes
    Which painkiller was derived from willow bark?
    Ibuprofen or paracetamol, which is easier on the stomach?
    What do doctors prescribe for bipolar disorder?
    Which antibiotic treats Lyme disease?
    what pill caused birth defects around 1960
    Name a common blood thinner.
    What did Tu Youyou win the Nobel Prize for discovering?
    Which anaesthetic killed Michael Jackson?
    List the medicines that interact with grapefruit.
    What's the generic for Lipitor?
    I need the name of the tablets you take against altitude sickness.
    What is in an EpiPen?
    Which antidepressant is sold as Prozac?
    What did Maria Sharapova test positive for?
    What hallucinogen did Albert Hofmann synthesise?
    which chemo agent comes from yew trees
    What is given for anaphylaxis?
    Could you tell me what cures scabies?
    Which medicine is given for ADHD?
    what helps with heartburn over the counter
    What is Viagra's generic name?
    Which opioid is a hundred times stronger than morphine?
    What do asthmatics inhale in an attack?
    antiviral for flu
    What should I give a child with a fever?
    Which was the first HIV treatment?
    What did Bayer market as a cough remedy in 1898?
    What is the antidote to paracetamol poisoning?
    Which steroid did Ben Johnson use?
    Warfarin versus apixaban, which needs blood tests?
    What lowers cholesterol?
    My doctor mentioned a weekly weight loss injection, which one is it?
    What sedative did Marilyn Monroe overdose on?
    What's prescribed for an underactive thyroid?
    List the common beta blockers.
    What is taken to prevent HIV infection?
    Which sleeping pill is sold as Ambien?
    what do dentists inject to numb you
    What did Lance Armstrong dope with?
    Which medicine thins mucus?
    What is given to heroin users as a substitute?
    Name the worm medicine that won a Nobel in 2015.
    Xanax or Valium, which lasts longer?
- dbpedia: dbo:Mineral
  wikidata: {Q12089225: mineral species, Q7946: mineral}
  questions: |
    Which mineral is the softest on the Mohs scale?
    What is fool's gold?
    main ore of lead
    What are rubies and sapphires forms of?
    Which is harder, topaz or quartz?
    What's the birthstone for May?
    What gem is mined at Coober Pedy?
    Name the crystals in the Naica cave.
    what is granite composed of
    Which stone is naturally magnetic?
    Tell me the purple variety of quartz.
    What is mercury extracted from?
    Which gemstone is found only near Kilimanjaro?
    What is baby powder ground from?
    Which gem is the hardest?
    green copper ore
    What is most beach sand made of?
    Emerald is a variety of what?
    Which mineral splits into thin sheets?
- dbpedia: dbo:Protein
  wikidata: {Q8054: protein, Q84467700: group or class of proteins}
  questions: |
    What are hair and nails made of?
    most abundant protein in the body
    What in wheat do coeliacs react to?
    What makes jellyfish glow green?
    Actin or myosin, which forms the thick filament?
    Name the receptor SARS-CoV-2 binds to.
    what builds up in plaques in alzheimer's
    Which antibody crosses the placenta?
    What does the HBB gene encode?
- dbpedia: dbo:Enzyme
  wikidata: {Q8047: enzyme, Q8054: protein}
  questions: |
    Which enzyme breaks down lactose?
    What in saliva digests starch?
    enzyme used in pcr
    What unwinds DNA before replication?
    What do statins inhibit?
    Tell me what in pineapple tenderises meat.
    Pepsin or trypsin, which works in the stomach?
    what cuts dna in crispr
- dbpedia: dbo:Hormone
  wikidata: {Q11364: hormone}
  questions: |
    What does the pineal gland secrete?
    stress hormone
    What do pregnancy tests detect?
    What triggers ovulation?
    Ghrelin or leptin, which makes you hungry?
    Name the hormones made by the thyroid.
    what is released in a fight or flight response
    What did Banting and Best isolate?
- dbpedia: dbo:Lipid
  wikidata: {Q11173: chemical compound}
  questions: |
    Which lipid clogs arteries?
    What fat makes up cell membranes?
    omega 3 fatty acids in fish oil
    Name the main fatty acid in olive oil.
    Which lipid builds up in Tay-Sachs disease?
- dbpedia: dbo:Polysaccharide
  wikidata: {Q11173: chemical compound}
  questions: |
    Which polysaccharide forms plant cell walls?
    What is glucose stored as in the liver?
    what are insect exoskeletons made of
    Name the carbohydrate that sets jam.
    Starch or cellulose, which can humans digest?
- dbpedia: dbo:Biomolecule
  wikidata: {Q11173: chemical compound}
  questions: |
    Which molecule carries genetic information?
    What biomolecules make up a ribosome?
    what takes the code from the nucleus to the ribosome
    Name the macromolecules found in a virus particle.
    DNA or RNA, which contains uracil?
- dbpedia: dbo:HumanGene
  wikidata: {Q7187: gene, Q20747295: protein-coding gene}
  questions: |
    Which human gene is mutated in cystic fibrosis?
    What gene gives people red hair?
    breast cancer risk genes
    Which gene on the Y chromosome makes a baby male?
    Which faulty gene led Angelina Jolie to have surgery?
    Name the longest gene in the human genome.
- dbpedia: dbo:Gene
  wikidata: {Q7187: gene}
  questions: |
    Which gene controls eye development in fruit flies?
    What gene is called the guardian of the genome?
    genes in the lac operon
    Which gene makes Bt maize resist insects?
    Tell me what codes for insulin.
- dbpedia: dbo:MouseGene
  wikidata: {Q7187: gene}
  questions: |
    Which mouse gene causes obesity when knocked out?
    gene for yellow coat in mice
    What is the mouse ortholog of TP53?
- dbpedia: dbo:AcademicSubject
  wikidata: {Q11862829: academic discipline}
  questions: |
    What is the study of fungi called?
    What did Angela Merkel study?
    Which discipline deals with earthquakes?
    What subject did Tolkien teach at Oxford?
    science of flags
    What field did Emmy Noether work in?
    Which branch of maths is about knots and surfaces?
    what did brian may get his phd in
    Physics or chemistry, which did Rutherford get his Nobel in?
    What should I major in to work with fossils?
    List the subjects of the medieval quadrivium.
    Which science did Mendel found?
    I'd like to know what area Noam Chomsky is known for.
    What branch of philosophy asks what knowledge is?
    What's the term for the study of word origins?
    What does Mayim Bialik have a doctorate in?
    What is the study of insects?
    Which field is Amartya Sen in?
    what did pope francis study
    What science deals with weather?
    Which discipline did Durkheim help found?
    What is Indiana Jones a professor of?
- dbpedia: dbo:Polyhedron
  wikidata: {Q172937: polyhedron}
  questions: |
    Which Platonic solid has twenty faces?
    What solid is a football based on?
    polyhedron with four triangular faces
    What is the dual of the cube?
    Name the 3D shape with twelve pentagons.
- dbpedia: dbo:MathematicalConcept
  wikidata: {Q65943: theorem, Q24034552: mathematical concept}
  questions: |
    Which theorem relates the sides of a right triangle?
    What did Andrew Wiles prove?
    What conjecture did Perelman solve?
    sequence where each number is the sum of the previous two
    What is the inverse of differentiation?
    Which distribution has a bell curve?
    Name the unsolved Millennium Prize problems.
    What do you call a number divisible only by one and itself?
- dbpedia: dbo:ScientificConcept
  wikidata: {Q214070: physical law, Q3239681: scientific theory}
  questions: |
    Which law links voltage, current and resistance?
    What theory did Wegener propose?
    principle that explains why ships float
    Which of Newton's laws is about action and reaction?
    What is Heisenberg's famous principle called?
    Tell me the scientific theory that describes the origin of the universe.
- wikidata: {Q47574: unit of measurement, Q208469: SI derived unit}
  questions: |
    What is the SI unit of pressure?
    What is electrical resistance measured in?
    unit of radioactivity
    Which is longer, a mile or a kilometre?
    What do sailors measure speed in?
    Which unit is named after a Scottish steam engineer?
    What are horses' heights given in?
    what do you call a thousandth of a litre
    What unit do jewellers weigh diamonds in?
    A pound or a kilo, which is heavier?
    Name the unit astronomers use for distances between stars.
    What is loudness expressed in?
    Which scale rates the heat of peppers?
    What is one joule per second called?
    What is frequency counted in?
    Which unit equals 4,840 square yards?
    What do Americans measure temperature in?
    unit for depth of water six feet
    What is food energy listed in?
- wikidata: {Q107715: physical quantity}
  questions: |
    What does a barometer measure?
    What is mass times acceleration?
    Which quantity is measured in teslas?
    what does a hygrometer tell you
    What is the rate of change of velocity called?
    The pH scale measures what?
- wikidata: {Q214609: material}
  questions: |
    What are violin bows strung with?
    What material is a bulletproof vest made from?
    what is the oscar statuette made of
    Which fabric is used for jeans?
    What did Michelangelo carve David from?
    best insulation material for a loft
    Which is stronger, carbon fibre or steel?
    What were piano keys once covered with?
    Tell me what non-stick pans are coated in.
    What plastic are Lego bricks moulded from?
    What is the name of the clay used for porcelain?
    What are wine stoppers traditionally made of?
    What did medieval scribes write on?
    Which wood is best for a chopping board?
    What is the Terracotta Army made from?
    What's fossilised tree resin called?
    What is the Statue of Liberty's skin made of?
    What are igloos built from?
    Which fibre is the warmest for socks?
    What are tyres mostly made of?
- wikidata: {Q8063: rock}
  questions: |
    What rock floats on water?
    What does limestone become under heat and pressure?
    rock type giant's causeway
    What is volcanic glass called?
    What are the white cliffs of Dover made of?
- wikidata: {Q1293220: physical phenomenon, Q16332653: meteorological phenomenon}
  questions: |
    What is the bending of light in water called?
    What do you call the lights in the polar night sky?
    Which effect changes the pitch of a passing siren?
    What is the name of the warm Pacific pattern that upsets the weather?
    what's it called when the moon blocks the sun
    Which force keeps planets in orbit?
    What kind of cloud brings thunderstorms?
    What is the cold wind in Provence called?
    giant wave caused by an earthquake
    What is a solid turning straight into gas known as?
    Name the seasonal rains of South Asia.
    Which comes first, thunder or lightning?
    What phenomenon makes a desert road look wet?
    What ocean current keeps Norway mild?
    What is a spinning column of air over water called?
    Which effect makes hurricanes rotate?
    what do you call it when water turns to vapour
    What is the name for the ring of light around the moon?
- wikidata: {Q2996394: biological process}
  questions: |
    What is the process by which plants make food?
    What do you call a caterpillar's change into a butterfly?
    cell division that produces gametes
    What is the winter sleep of bears called?
    Which process turns sugar into alcohol?
    what's the name for how bats navigate by sound
    Mitosis or meiosis, which halves the chromosomes?
- wikidata: {Q22675015: type of quantum particle, Q43116: elementary particle}
  questions: |
    Which particle has a negative charge?
    What was discovered at CERN in 2012?
    what are protons made of
    What carries the electromagnetic force?
    What did Chadwick find in 1932?
- wikidata: {Q5058355: cellular component, Q189118: cell type}
  questions: |
    What is the powerhouse of the cell?
    Which cells fight infection?
    organelle for photosynthesis
    What are nerve cells called?
    Where in a cell are proteins assembled?
- wikidata: {Q37555: polygon, Q21550639: geometric concept}
  questions: |
    What is a nine-sided shape called?
    What shape is a stop sign?
    shape of honeycomb cells
    Which quadrilateral has just one pair of parallel sides?
    What curve does a thrown ball follow?
    What shape are planetary orbits?
    what do you call a doughnut shape in geometry
    Name the longest side of a right triangle.
- wikidata: {Q17737: theory}
  questions: |
    Which theory says we descend from common ancestors?
    What is the name of the idea that Earth is a single self-regulating organism?
    What paradox asks where all the aliens are?
    theory that replaced phlogiston
    What's the bias where incompetent people overrate themselves?
    Which hypothesis says language shapes thought?
    What is the thought experiment with a cat in a box?
    What do you call the fallacy of attacking the person?
    What is the rule that the simplest explanation is best called?
    Which model put the Earth at the centre?
- wikidata: {Q39546: physical tool}
  questions: |
    What tool do you use to check that a shelf is horizontal?
    What does a blacksmith hammer metal on?
    what's the thing for draining pasta called
    Which utensil is used to beat eggs?
    tool for cutting curves in wood
    What is the name of the long blade the Grim Reaper carries?
    What do masons spread mortar with?
    I need the word for the bowl you grind spices in.
    What do you steer a canoe with?
    What do weavers make cloth on?
    Chisel or gouge, which has a curved blade?
    What do you use to pull out nails?
    Which gadget opens wine bottles?
    what's the name of the thing doctors listen to your chest with
    What is a potter's spinning platform called?
- wikidata: {Q55214844: medical procedure type, Q2695280: technique}
  questions: |
    What operation removes the appendix?
    Which scan uses magnets rather than X-rays?
    What treatment replaces kidney function?
    method for dating ancient bones
    What is heating milk to kill germs called?
    Which technique separates liquids by boiling point?
    What do you call cooking in a vacuum bag in warm water?
    what's the manoeuvre for someone choking
    What is growing plants without soil called?
