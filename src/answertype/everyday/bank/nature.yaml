- dbpedia: dbo:Animal
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which animal has the strongest bite?
    What preys on sea urchins?
    what eats aphids
    What is the fastest creature in the ocean?
    What lives at the bottom of the Mariana Trench?
    I need to know which beast is on the Sri Lankan flag.
    deadliest animal africa
    Which lives longer, a tortoise or a parrot?
    What pollinates the baobab?
    List the wildlife found in Kaziranga.
    What is the national animal of Bhutan?
    Which creatures can regrow a lost limb?
    what do orcas hunt
    The tardigrade is most closely related to what?
    Can you tell me what the natural enemies of the cane toad are?
    What kind of animal is Gromit's enemy Feathers McGraw?
    Which invertebrate grows the longest?
    venomous critters in queensland
    Something keeps digging holes in my lawn at night, what could it be?
    Which animals did the Soviet Union send into orbit?
    What builds coral reefs?
    Is the shark or the crocodile the older animal?
    Which jellyfish is said to be immortal?
    what worm is used for composting
    Give me the fauna endemic to Socotra.
    What is the main predator of lemmings?
    Which pet is easiest to keep in a flat?
    What appears on the logo of Lacoste?
    What sleeps the most hours a day?
    Which creature has three hearts?
    animals that hibernate in sweden
    What could I spot on a safari in Etosha?
    Who is faster, a cheetah or a sailfish?
    What did the Egyptians mummify besides people?
    Which animal is sacred to Athena?
    What is the loudest thing in the animal kingdom?
    My daughter asked what lives inside a sea anemone.
    What has the best eyesight?
    Name something that sheds its skin.
    Which livestock produces the most methane?
    what hunts wildebeest at river crossings
    What is on the back of the Australian 20 cent coin?
    The Galápagos are named after what creature?
    Which scavengers clean up a whale carcass?
    What's the mascot animal of the Linux kernel?
    endangered wildlife borneo
    What does a mongoose kill?
    Which beast did Heracles fight at Nemea?
    What nests in the cliffs and caves of the Azores?
    Which animals mate for life?
    what can survive in the vacuum of space
    I'm writing a story set in the Gobi and need some creatures that live there.
    What do Komodo dragons prey on?
    Which pests damage stored grain?
    Show me everything that migrates through the Bering Strait.
    What did Pavlov and Skinner experiment on?
    Which grows bigger, the giant squid or the whale shark?
    The Aesop fable about sour grapes features which animal?
    What is farmed in the fjords of Chile?
    slowest moving creature
- dbpedia: dbo:Mammal
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which mammal has the longest pregnancy?
    What does cashmere come from?
    what animal gives the milk for roquefort
    Which big cat can't retract its claws?
    largest rodent
    What marsupial leaves cube-shaped droppings?
    Which is heavier, a hippo or a rhino?
    Tell me the closest living relative of the giraffe.
    What's that whale with the long tusk?
    Which primates live only on Madagascar?
    Venison is the meat of what?
    I forget what pulls Santa's sleigh.
    What did Hannibal take across the Alps to frighten the Romans?
    Which antelope migrates across the Serengeti in huge herds?
    egg laying mammals
    What sort of animal is Timon in The Lion King?
    Which bear lives in the Andes?
    This black and white bamboo eater is the symbol of the WWF.
    llama vs alpaca which is bigger
    What builds dams and lodges in Canadian rivers?
    Name the smallest bat.
    Which ape shares the most DNA with us?
    A joey is the young of what?
    what seal hunts penguins
    Could you list the deer native to Britain?
    What was Dolly, the first clone from an adult cell?
    Which furry animal did the Hudson's Bay Company mostly trap?
    What do the Sami herd?
    What is mohair shorn from?
    Which cat is the largest in the Americas?
    what has a trunk and lives in the malaysian jungle
    What is the tallest land animal?
    Which monkey bathes in hot springs?
    Dogs were domesticated from what?
    What is a mule's father?
    Which whale sings the longest songs?
    scaly anteater trafficked for medicine
    Tell me what carries loads across the Tibetan plateau.
    What was reintroduced to Yellowstone in 1995?
    Which has bigger ears, the fennec or the Arctic fox?
    What animal is Sonic?
    Which cattle relative roamed the Great Plains?
    What eats the coffee cherries for kopi luwak?
    Which grazer did the Maasai traditionally count their wealth in?
    What does angora wool come from?
    I can't think of the striped forest animal from Congo that looks half zebra.
    What howls in the forests of Belize?
    Which sea mammal holds hands while sleeping?
    What is on California's flag?
    Is the jaguar or the leopard native to Brazil?
    what pulls sleds in lapland
    Which Ice Age giant has been found frozen in Yakutia?
    Pepé Le Pew is what kind of animal?
- dbpedia: dbo:Bird
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which bird has the widest wingspan?
    What lays the largest egg?
    national bird guatemala
    Which penguin breeds during the Antarctic winter?
    What's the flightless thing that died out on Mauritius?
    Which raptor dives fastest?
    what can fly backwards and drinks nectar
    Is the emu or the cassowary taller?
    Name the parrot from New Zealand that cannot fly.
    What lays its eggs in the nests of reed warblers?
    I saw a small songbird with a red face and yellow wing bars, what was it?
    Which owls nest in Finland?
    What did miners carry underground to warn of gas?
    Tell me which seabird migrates from pole to pole.
    What is kept at the Tower of London so the kingdom won't fall?
    Foie gras is made from the liver of which fowl?
    List the waders that winter on the Wadden Sea.
    what kind of bird is zazu
    Which feathered species did Darwin study in the Galápagos?
    A cygnet grows up to be what?
    What is Minnesota's state bird?
    Which bird mimics chainsaws?
    smallest hummingbird
    What soars over the Colca Canyon?
    What is said to deliver babies?
    Which crow relative steals shiny things?
    What did Noah send out first from the ark?
    What turns pink from eating shrimp?
    Find me the ducks that dive for mussels.
    what bird is on uganda's flag
    Which New Zealand giant was hunted to extinction by the Māori?
    What do Kazakh hunters fly from horseback?
    whose nest goes into bird's nest soup
    What fans its tail to court a mate?
    Could you name the bird with a huge orange bill on Guinness posters?
    Which is smaller, a wren or a goldcrest?
- dbpedia: dbo:Fish
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which fish swims fastest?
    What does caviar come from?
    biggest shark alive
    What swims to the Sargasso Sea to spawn?
    What is a kipper before it is smoked?
    Which is oilier, mackerel or haddock?
    what kind of fish is dory
    Tell me what anglers catch in Lake Baikal.
    Which living fossil was netted off South Africa in 1938?
    What is fugu?
    Name some peaceful species for a freshwater aquarium.
    Which ray has the largest span?
    Bacalhau is made with what?
    trying to remember that toothy amazon fish that hunts in shoals
    Which predator was put into Lake Victoria and wiped out the cichlids?
    What leaps up rivers in Alaska to breed?
    Which fish gives an electric shock?
    what is in worcestershire sauce that swims
    In which fish does the male get pregnant?
    What is surströmming made of?
    Which tuna fetches the highest price?
    What is Nemo?
    What goes into gravlax?
    Which carp is kept in Japanese garden ponds?
    what's the shark in jaws
    What does the old man catch in Hemingway's novel?
    The Grand Banks were fished out of what?
- dbpedia: dbo:Insect
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which insect can lift the most for its size?
    What spreads malaria?
    what makes silk
    Which butterfly winters in Michoacán?
    What bug stays underground for seventeen years?
    Cochineal dye is made from what?
    largest beetle in the world
    Which stings worse, a hornet or a bullet ant?
    What carries sleeping sickness?
    Name the pest that ruined French vineyards in the 1860s.
    I'd like to know what builds those tall mounds in the savanna.
    A maggot turns into what?
    Which moth has a skull on its back?
    What makes honey?
    Which ants farm fungus?
    what chirps by rubbing its wings
    What glows in meadows on summer nights?
    Which swarming pest devours crops in East Africa?
    What bites off its mate's head?
- dbpedia: dbo:Reptile
  wikidata: {Q16521: taxon, Q55983715: organisms known by a particular common name}
  questions: |
    Which reptile has a third eye?
    What is the longest snake?
    biggest lizard indonesia
    Which has the wider snout, an alligator or a crocodile?
    What turtle nests at Tortuguero?
    what supposedly bit cleopatra
    Which dinosaur had three horns and a frill?
    Name the venomous snakes of India.
    What changes colour and catches flies with its tongue?
    Do you know which tortoise Lonesome George was?
    largest meat eating dinosaur
    What's the flying pterosaur named after an Aztec god?
    What snake do charmers use?
    Which gecko can glide?
    dinosaur with plates on its back
    What is the heaviest sea turtle?
    Which is deadlier, the taipan or the black mamba?
    What basks on the rocks of the Galápagos and eats seaweed?
    What kind of creature is Kaa?
    Name the long-snouted fish eater of the Ganges.
- dbpedia: dbo:Amphibian
  wikidata: {Q16521: taxon}
  questions: |
    Which amphibian keeps its gills all its life?
    What's the most poisonous frog?
    largest salamander
    What lives blind in the caves of Postojna?
    Which toad was brought to Australia to eat beetles?
    Name the newts found in Scotland.
    what does a tadpole become
- dbpedia: dbo:Arachnid
  wikidata: {Q16521: taxon}
  questions: |
    Which spider has the deadliest venom?
    What transmits Lyme disease?
    biggest tarantula
    Which scorpion kills most people?
    what mite causes scabies
    Tell me the arachnid with a red hourglass on its belly.
    Which is more dangerous, the redback or the funnel-web?
- dbpedia: dbo:Mollusca
  wikidata: {Q16521: taxon}
  questions: |
    Which mollusc makes pearls?
    What is calamari made from?
    most venomous octopus
    Which snail gave the Phoenicians their purple dye?
    What's the largest bivalve?
    name the cephalopod with a chambered shell
    The shell of what is the emblem of pilgrims to Santiago?
- dbpedia: dbo:Crustacean
  wikidata: {Q16521: taxon}
  questions: |
    Which crustacean has the longest legs?
    What crab climbs palm trees?
    what is scampi made from
    Which shrimp punches hard enough to break glass?
    Tell me what tiny animal blue whales feed on.
    lobster or crayfish, which lives in fresh water
- dbpedia: dbo:Dog
  wikidata: {Q39367: dog breed}
  questions: |
    Which dog breed is the tallest?
    best dogs for allergy sufferers
    What kind of dog did Elizabeth II keep?
    Which hound can't bark?
    Which sheds more, a husky or a labrador?
    Name the terriers that come from Scotland.
    what was hachiko's breed
    I want a small calm puppy for an apartment, which should I get?
    What did Swiss monks breed for mountain rescues?
    Which sheepdog is considered the smartest?
    What is crossed with a poodle to get a cockapoo?
    What kind of dog is Snoopy?
    Which breed has a blue tongue?
    fastest dog
    What do police forces usually train as sniffer dogs?
    Which toy breed comes from Mexico?
    What breed did the Obamas have?
- dbpedia: dbo:Cat
  wikidata: {Q43577: cat breed}
  questions: |
    Which cat breed has no fur?
    What's the tailless cat from the Isle of Man?
    largest domestic cat breed
    Which is fluffier, a Persian or a Ragdoll?
    what breed is garfield
    Suggest a kitten breed that likes water.
- dbpedia: dbo:Horse
  wikidata: {Q1160573: horse breed}
  questions: |
    Which horse breed performs at the Spanish Riding School?
    What pulls the Budweiser wagon?
    smallest pony breed
    Which is bigger, a Shire or a Percheron?
    Name the spotted horse bred by the Nez Perce.
    what breed of horse has a metallic coat and comes from turkmenistan
- dbpedia: dbo:Horse
  wikidata: {Q726: horse}
  questions: |
    Which charger carried Wellington at Waterloo?
    napoleon's horse
    Which dressage horse did Charlotte Dujardin ride in 2012?
    Name the steed Caligula wanted to make consul.
- dbpedia: dbo:RaceHorse
  wikidata: {Q726: horse}
  questions: |
    Which horse won the 1973 Belmont Stakes?
    Who won the Grand National three times in the 1970s?
    What thoroughbred was kidnapped in Ireland in 1983?
    melbourne cup winning horse 1930
    Who sired Frankel?
    Was it Seabiscuit or War Admiral that won their match race?
    Tell me the mare that won 33 races in a row in Australia.
- dbpedia: dbo:Plant
  wikidata: {Q16521: taxon}
  questions: |
    Which plant grows fastest?
    What is linen made from?
    Which tree lives longest?
    houseplants safe for cats
    What grows on the tundra?
    Which shrubs do well in shade?
    List the flora endemic to Tasmania.
    What is the national tree of Senegal?
    I'm after an evergreen for a windy coastal hedge.
    Which weeds are toxic to horses?
    What do monarch caterpillars feed on?
    Which is taller, a redwood or a eucalyptus?
    what trees line the streets of Pretoria
    Which vegetation dominates the Sundarbans?
    What did Egyptians make their writing sheets from?
    Can you name a tree that survives forest fires?
    Which invasive vine smothers the American South?
    What should I plant to attract bees?
    Which succulents survive frost?
    what grows in salt marshes
    What is the tallest tree in the world?
    Name a climber for a north-facing wall.
    Which trees did the Rapa Nui cut down?
    What do giant pandas feed on?
    plants that repel mosquitoes
    Under what kind of tree did the Buddha sit?
    Which vegetation stabilises sand dunes?
    Which houseplant is hardest to kill?
    What covers the hills of the Scottish Highlands?
    trees with red leaves in autumn
    What were Viking ships' planks cut from, oak or pine?
    Please list the crops domesticated in Mesoamerica.
    What stings you on country walks?
    Which tree can grow in seawater?
    I want something that flowers all winter in a pot.
- dbpedia: dbo:FloweringPlant
  wikidata: {Q16521: taxon}
  questions: |
    What is tequila distilled from?
    national flower of south korea
    Which orchid gives us vanilla?
    What bloom caused a speculative bubble in Holland?
    Which cactus is the symbol of Arizona?
    Opium is extracted from what?
    Name the giant flower that smells of rotting flesh.
    Which blooms first, the crocus or the tulip?
    What tree are cricket bats made from?
    Tell me what people wear on Remembrance Day.
    which carnivorous plant snaps shut on flies
    What crop is grown on the terraces of Banaue?
    What herb drives cats wild?
    Which palm bears the biggest seed?
    Quinine comes from the bark of what?
    The leaf on Canada's flag belongs to which tree?
    main cereal crop ethiopia
    What poisonous plant killed Socrates?
    Which legumes fix the most nitrogen?
    What does chocolate come from?
    Which flower stands for the Japanese emperor?
    what is rubber tapped from
    What blossoms are celebrated at hanami?
    Which shrub's leaves are dried for rooibos?
    What is the state flower of Texas?
    Which tree drops conkers?
    Indigo dye is made from what?
    I'm trying to identify a tall purple spike with bell flowers that's used for heart medicine.
    What do people kiss under at Christmas?
    Which grass is the tallest?
    What is grown in the purple fields of Provence?
    What do silkworms eat?
    Which alpine flower is sung about in The Sound of Music?
    What is the emblem flower of Scotland?
    Which plant is tapioca extracted from?
    What did Monet paint in his pond?
    what fruit tree did newton sit under
    Which plant's fibres make burlap?
    Cocaine is derived from the leaves of what?
    Name the upside-down tree of Madagascar.
    What is wasabi grated from?
- dbpedia: dbo:Conifer
  wikidata: {Q16521: taxon}
  questions: |
    Which conifer drops its needles in winter?
    What tree is on the flag of Lebanon?
    oldest pine species
    What kind of tree is General Sherman?
    Which shrub gives gin its flavour?
    Fir or spruce, which holds its needles longer at Christmas?
- dbpedia: dbo:Fern
  wikidata: {Q16521: taxon}
  questions: |
    Which fern is the emblem of New Zealand?
    What do edible fiddleheads come from?
    ferns for a bathroom
    Name the tallest tree fern.
    Which floating fern is used to fertilise rice paddies?
- dbpedia: dbo:Moss
  wikidata: {Q16521: taxon}
  questions: |
    Which moss forms peat?
    what moss was used to dress wounds in the first world war
    tallest moss
    Name a moss that grows in Antarctica.
    Which mosses suit a terrarium?
- dbpedia: dbo:Cycad
  wikidata: {Q16521: taxon}
  questions: |
    Which cycad is sold as sago palm?
    rarest cycad
    Name the cycads native to Mexico.
    What cycad survives only as male clones?
- dbpedia: dbo:Ginkgo
  wikidata: {Q16521: taxon}
  questions: |
    Which ginkgo species is still alive?
    What tree with fan-shaped leaves survived Hiroshima?
    extinct relatives of the maidenhair tree
- dbpedia: dbo:GreenAlga
  wikidata: {Q16521: taxon}
  questions: |
    Which green alga forms marimo balls?
    what seaweed is known as sea lettuce
    Name the green algae sold as a supplement.
    Which alga turns snow pink?
- dbpedia: dbo:ClubMoss
  wikidata: {Q16521: taxon}
  questions: |
    Which clubmoss was used for flash powder?
    club mosses native to Ireland
    What spikemoss revives after drying out?
- dbpedia: dbo:Gnetophytes
  wikidata: {Q16521: taxon}
  questions: |
    Which gnetophyte grows in the Namib?
    What desert plant has just two leaves and lives a thousand years?
    Name the gnetophyte that yields ephedrine.
- dbpedia: dbo:Grape
  wikidata: {Q958314: grape variety}
  questions: |
    What goes into Barolo?
    main red grape rioja
    Which varietal is Argentina known for?
    What was crossed with Cinsault to make Pinotage?
    Merlot or Cabernet Sauvignon, which ripens earlier?
    List the grapes allowed in Champagne.
    what vines do they grow on santorini
- dbpedia: dbo:CultivatedVariety
  wikidata: {Q4886: cultivar}
  questions: |
    Which apple variety is best for baking?
    What cultivar of banana replaced the Gros Michel?
    hottest chilli variety
    Which potatoes make the best mash?
    Name a climbing rose bred by David Austin.
    what kind of tomato is used on neapolitan pizza
    Gala or Fuji, which is sweeter?
    Which mango is prized in Ratnagiri?
- dbpedia: dbo:Fungus
  wikidata: {Q16521: taxon}
  questions: |
    Which mushroom causes most fatal poisonings?
    What mould gave us penicillin?
    red toadstool with white spots
    What makes bread rise?
    Which fungus turns ants into zombies?
    What do pigs sniff out in Périgord?
    Tell me the yeast used to brew lager.
    which is pricier, morel or chanterelle
    List edible fungi that grow on oak.
    What is killing ash trees across Europe?
    What is the blue in Stilton?
    Which mushroom is used in dashi?
    what ferments soybeans into miso
    What grows on rye and caused St Anthony's fire?
- dbpedia: dbo:Bacteria
  wikidata: {Q16521: taxon}
  questions: |
    Which bacterium causes stomach ulcers?
    What germ is behind the plague?
    bacteria in yogurt
    What microbe did Koch identify in 1882?
    Which bug do you catch from undercooked chicken?
    Botox is produced by what?
    Name the bacteria that fix nitrogen in pea roots.
    what pathogen causes cholera
    What causes tuberculosis?
    Which superbug resists methicillin?
    what lives in hotel water systems and gives you pneumonia
    What is the favourite lab bacterium?
- dbpedia: dbo:Archaea
  wikidata: {Q16521: taxon}
  questions: |
    Which archaea make methane in cows?
    Name an archaeon that lives in boiling acid springs.
    salt loving archaea dead sea
    Which archaeon has square cells?
- dbpedia: dbo:Species
  wikidata: {Q16521: taxon}
  questions: |
    Which species are critically endangered in Sumatra?
    What is the largest living organism?
    invasive species great lakes
    Which parasite causes Chagas disease?
    What virus causes cold sores?
    What was the first living thing to have its genome sequenced?
    Which genus does the tiger belong to?
    What family is the tomato in?
    List the life forms found around hydrothermal vents.
    Which organisms glow in the dark?
    what order do beetles belong to
    I wonder which species were named after David Attenborough.
    Which early human was Lucy?
    What causes red tides?
    Which phylum includes starfish?
    What has gone extinct since 2000?
    Which organism has the largest genome?
    What is the closest relative of modern humans?
    What did the Permian extinction wipe out?
    protected species in the danube delta
    Which virus causes AIDS?
    What lives in a termite's gut?
    To what class do frogs belong?
    What was Darwin's favourite study organism?
    Which subspecies of wolf lives in Mexico?
    What single-celled thing moves with pseudopods?
    What is the parent taxon of the red panda?
    Which kingdom do yeasts belong to?
    What did Jane Goodall and Dian Fossey study?
    species found only on lord howe island
    What parasite do cats pass to people?
    Which fossils are common in the Burgess Shale?
    What causes potato blight?
- dbpedia: dbo:AnatomicalStructure
  wikidata: {Q4936952: anatomical structure, Q712378: organ}
  questions: |
    Which organ produces insulin?
    What filters the blood?
    largest internal organ
    Where is bile stored?
    What part of the eye detects light?
    Which gland sits at the front of the neck?
    what connects the throat to the stomach
    What does a nephrologist look after?
    Hepatitis attacks what?
    Where in the body are red blood cells made?
    Which is longer, the small intestine or the colon?
    What's the dangly thing at the back of your throat called?
    Tell me which body part controls balance.
    What is removed in a cholecystectomy?
    Name the chambers of the heart.
    Which joint is the most mobile?
    What stops food going down the windpipe?
    Where does fertilisation take place in humans?
    which tendon joins the calf to the heel
    I can't recall the name of the coloured part of the eye.
    What do fish breathe with?
    Which valve lies between the left atrium and ventricle?
    Glaucoma affects which part of the body?
    What is the outermost layer of skin?
    organs you can live without
    Which teeth come through last?
    What pumps blood around the body?
    Which organ can regrow after being cut?
    Where are the vocal cords?
    what does cirrhosis damage
    What is the voice box called?
    Where does most nutrient absorption happen?
    What was Achilles' weak spot?
    What does an otologist examine?
    Name the tube from the kidney to the bladder.
    Which sits higher, the stomach or the pancreas?
    What are the air sacs in the lungs called?
    What do snakes smell with?
    master gland of the body
    What feeds a baby in the womb?
    Which part of a tooth is hardest?
    Where is adrenaline produced?
    What is inflamed in gingivitis?
    Could you tell me what a cow's first stomach is called?
    What is the spiral part of the inner ear?
    What does a pacemaker get attached to?
    Which organ was first transplanted successfully?
    What did the eagle eat from Prometheus each day?
    Where do gallstones form?
    what separates the chest from the abdomen
    The islets of Langerhans are found in what?
    Which part of a flower makes pollen?
    I have pain under my right ribs, what's there?
    What is a bird's grinding stomach called?
    Show the parts of the digestive tract.
    What does an ECG monitor, the heart or the brain?
    What did Egyptian embalmers leave inside the body?
- dbpedia: dbo:Bone
  wikidata: {Q4936952: anatomical structure}
  questions: |
    What's the smallest bone in the ear?
    What is the medical name for the kneecap?
    bones of the wrist
    Which is thicker, the tibia or the fibula?
    What do the ribs attach to at the front?
    Name the vertebra that holds up the skull.
    what did I break if I fractured my collarbone
    Which part of the skeleton touches no other bone?
    Which bone is broken most often?
    What is the tailbone properly called?
    what protects the brain
    What runs from shoulder to elbow?
- dbpedia: dbo:Muscle
  wikidata: {Q27062223: muscle structure}
  questions: |
    Which muscle is the largest?
    What do squats work?
    What contracts when you breathe in?
    muscles of the rotator cuff
    Biceps or triceps, which straightens the arm?
    Tell me what closes the jaw when chewing.
    which muscle spasms when you hiccup
- dbpedia: dbo:Nerve
  wikidata: {Q9620: nerve}
  questions: |
    Which nerve is the longest?
    What carries signals from the eye to the brain?
    What do you hit when you bang your funny bone?
    nerve compressed in carpal tunnel
    List the cranial nerves.
    What innervates the diaphragm?
- dbpedia: dbo:Artery
  wikidata: {Q9655: artery}
  questions: |
    Which artery supplies the brain?
    What's the main vessel leaving the left ventricle?
    artery for taking pulse at wrist
    What is blocked in a widowmaker heart attack?
    Name the branches of the coeliac trunk.
- dbpedia: dbo:Vein
  wikidata: {Q9609: vein}
  questions: |
    Which vein is used in bypass surgery?
    What drains blood from the head?
    longest vein in the leg
    What carries blood from the gut to the liver?
    Tell me the vein nurses draw blood from at the elbow.
- dbpedia: dbo:BloodVessel
  wikidata: {Q4936952: anatomical structure}
  questions: |
    Which blood vessels are the smallest?
    What vessels connect to the heart?
    blood vessels in the umbilical cord
    Which has thicker walls, the aorta or the vena cava?
- dbpedia: dbo:Brain
  wikidata: {Q1620186: brain region}
  questions: |
    Which part of the brain forms new memories?
    What region handles fear?
    brain area for speech production
    What joins the two cerebral hemispheres?
    Which lobe processes vision?
    Where in the brain is dopamine lost in Parkinson's?
    cerebellum or medulla, which controls breathing
- dbpedia: dbo:Ligament
  wikidata: {Q4936952: anatomical structure}
  questions: |
    Which ligament do footballers tear most?
    What is rebuilt in Tommy John surgery?
    ligaments of the ankle
    Name the strongest ligament in the hip.
    What holds the femur to the tibia?
- dbpedia: dbo:Lymph
  wikidata: {Q4936952: anatomical structure}
  questions: |
    Which lymph nodes drain the breast?
    What is the largest lymphatic vessel?
    lymph nodes behind the knee
    Name the nodes that swell with a sore throat.
- dbpedia: dbo:Embryology
  wikidata: {Q4936952: anatomical structure}
  questions: |
    Which germ layer forms the nervous system?
    What embryonic structure becomes the spinal cord?
    what does the thymus develop from in the embryo
    Name the ball of cells that implants in the womb.
- dbpedia: dbo:Disease
  wikidata: {Q12136: disease}
  questions: |
    What did Chopin die of?
    Which disease is caused by a lack of vitamin C?
    What killed Bob Marley?
    What illness did Stephen Hawking have?
    What is metformin prescribed for?
    Which condition makes the body attack its own myelin?
    what was wrong with joseph merrick
    What did Frida Kahlo suffer from as a child?
    Which disorder ran in Queen Victoria's family?
    I have a stiff swollen big toe after drinking beer, what might it be?
    What does a mammogram screen for?
    List the complications of diabetes.
    Which is more common, Crohn's or ulcerative colitis?
    What was Michael J. Fox diagnosed with?
    Tell me which cancer kills the most people.
    What's it called when your blood doesn't clot?
    illnesses linked to asbestos
    Which syndrome comes from an extra chromosome 21?
    What can smoking lead to?
    What is the fear of open spaces called?
    Do you know what ailment Julius Caesar is thought to have had?
    Which mental illness did John Nash live with?
    What does an inhaler treat?
    Trying to find the name of the condition where you suddenly fall asleep.
    Iodine deficiency results in what?
    hereditary diseases in dalmatians
    Which eye problem clouds the lens?
    Was it a stroke or a heart attack that killed Stalin?
    What injury ended Marco van Basten's career?
    What is the leading cause of death in Japan?
    Which skin complaint produces silvery scales?
    What did Freddie Mercury die from?
    How did Jane Austen die, of what illness?
    What put Franklin Roosevelt in a wheelchair?
    What condition does Greta Thunberg have?
    what is chemotherapy used against
    Which disease is named after a Yankees first baseman?
    What do you get from too little vitamin D?
    What is levodopa for?
    autoimmune conditions affecting the thyroid
    Which is worse, bronchitis or pneumonia?
    What ailment did Dostoevsky share with Prince Myshkin?
    What do divers get if they surface too fast?
    Which eating disorder killed Karen Carpenter?
    My grandad keeps forgetting names and getting lost, what could he have?
    What is high blood pressure called?
    What does the heel prick test detect?
    Which tumour took Patrick Swayze's life?
    What did sailors on long voyages suffer from?
    Show diseases associated with the APOE gene.
    What did Muhammad Ali develop after boxing?
    What does a dermatologist treat most often?
    the learning difficulty that makes reading hard
    What were the Radium Girls afflicted with?
    Which sickness hits climbers above 3,000 metres?
    What do coal miners get in their lungs?
    What is the name of the disorder with involuntary tics?
    What plagued George III?
    Which birth defect does folic acid prevent?
    What was Lou Reed's cause of death?
    Which illness forced Bruce Willis to retire?
    What does Selena Gomez live with?
    what did beethoven suffer from
    What is insulin used to manage?
    Which blood disorder protects against malaria?
    A BRCA1 mutation raises the risk of what?
    What did Sylvia Plath struggle with?
    Can you tell me what Keats died of?
    What makes bones brittle in old age?
    lung conditions caused by air pollution
    Which ailment is known as the disease of kings?
    What is the name for an inflamed appendix?
    Woody Guthrie inherited which disorder?
    What is a colonoscopy meant to catch?
- dbpedia: dbo:Disease
  wikidata: {Q18123741: infectious disease, Q12136: disease}
  questions: |
    Which infection was eradicated in 1980?
    What does the BCG jab protect against?
    What can you catch from a dog bite?
    diseases spread by mosquitoes
    What swept through Europe in 1348?
    What did John Snow trace to the Broad Street pump?
    Which is more contagious, measles or flu?
    what did mary mallon spread
    Name the childhood illness that comes back as shingles.
    What did Salk's vaccine prevent?
    Which fever halted the French canal works in Panama?
    What should I be vaccinated against before going to Ghana?
    What destroyed the Irish potato crop?
    Which STI did Al Capone have?
    What do ticks give you?
    Which epidemic hit West Africa in 2014?
    what does the mmr vaccine cover
    What killed most soldiers in the Crimean War?
    What is quinine a cure for?
    Which illness were people sent to Molokai for?
    What can you get from stepping on a rusty nail?
    What was treated in sanatoriums like Davos?
- wikidata: {Q169872: symptom, Q1441305: clinical sign}
  questions: |
    What are the symptoms of dengue?
    side effects of ibuprofen
    What is the first sign of measles?
    What's the medical term for ringing in the ears?
    Tell me the warning signs of a stroke.
- dbpedia: dbo:MedicalSpecialty
  wikidata: {Q930752: medical specialty}
  questions: |
    Which branch of medicine deals with the skin?
    What specialty treats cancer?
    field of medicine for elderly patients
    What did Christiaan Barnard specialise in?
    Cardiology or neurology, which handles strokes?
    Which medical field covers childbirth?
    what area of medicine is about bones and joints
