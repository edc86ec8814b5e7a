- dbpedia: dbo:Food
  wikidata: {Q746549: dish, Q19861951: type of food or dish, Q2095: food}
  questions: |
    What is the national dish of Peru?
    What do Poles eat on Christmas Eve?
    Which soup is served cold in Andalusia?
    typical breakfast in turkey
    What should I try when I'm in Osaka?
    Which dessert is named after a Russian ballerina?
    What's that Canadian thing with fries, curds and gravy?
    Name a stew from Hungary.
    Which has more calories, pizza or lasagne?
    what is served at a burns supper
    List some street foods of Mumbai.
    I can't remember the Korean fermented cabbage side.
    Which pasta is shaped like little ears?
    What pastry is Lisbon famous for?
    What can I cook with aubergine and chickpeas?
    Which bread is made from teff?
    What is eaten during the Mid-Autumn Festival?
    Tell me the sauce that goes on eggs Benedict.
    Which cake was created at a Vienna hotel?
    What was Elvis's favourite sandwich?
    traditional nigerian rice dish
    Is ramen or udon the thicker noodle?
    What did Caesar Cardini invent in Tijuana?
    Could you suggest a Georgian dumpling?
    Which sausage is Bavaria known for?
    What's the Spanish omelette with potatoes called?
    What do Americans traditionally have for Thanksgiving dinner?
    This Middle Eastern sweet is layered filo with nuts and syrup.
    which curry comes from goa and uses vinegar
    What snack did George Crum supposedly invent?
    What does Garfield love to eat?
    Which salad contains tuna, olives and egg?
    Give me three Filipino delicacies.
    What goes well with roast lamb?
    Which biscuit is dipped in vin santo?
    What meal breaks the fast in Morocco during Ramadan?
    which chocolate bar is shaped like the alps
    Pho or laksa, which one is Vietnamese?
    What do you call raw fish cured in lime juice?
    What's on the menu at a Swedish midsummer party?
    What is Valencia's signature dish?
    What do people eat in Mongolia?
    Which cake is baked for Mardi Gras?
    best known food from naples
    What's the Ethiopian chicken stew called?
    What is sold from carts in Istanbul, ring-shaped with sesame?
    Which pudding is set alight?
    Recommend a vegetarian Thai dish.
    What did Proust's narrator dip in his tea?
    Tacos or burritos, which came first?
    What do Japanese families have on New Year's Eve?
    Which pie is associated with Florida?
    what's for dinner on thursday traditionally in finland
    What is the Jamaican breakfast with saltfish?
    Name the fish soup of Marseille.
    What can be made from stale bread?
    Which flatbread comes from Armenia?
    What is Philadelphia's famous sandwich?
    I had a custard tart in Macau and want its name.
    What does Paddington keep under his hat?
    Which dishes use saffron?
    What is served with strawberries at Wimbledon?
    What do Argentines spread on everything sweet?
    What's the frozen dessert made without dairy?
    Which candy was invented by Hans Riegel?
    What did the Earl of Sandwich supposedly ask for at the card table?
    List desserts from Sicily.
    What is eaten at a Passover seder?
    Which pizza was named for a queen?
    comfort food malaysia coconut rice
    What is Bologna's best-known sauce?
    What do Russians eat during Maslenitsa?
    Which South African dish is curry in a hollow loaf?
    what to order at a lebanese restaurant
    What is Vietnam's baguette sandwich called?
    Which Brazilian stew uses black beans and pork?
    What was named after Nellie Melba?
    Looking for the Dutch syrup waffle's name.
    What do Australians spread on toast?
    Which is spicier, korma or vindaloo?
    What is traditionally baked for Easter in Italy?
    Show me Indonesian specialities with peanut sauce.
    What did Momofuku Ando invent?
    What is Egypt's lentil, rice and macaroni dish?
    What do Scots have for breakfast made of oats?
- dbpedia: dbo:Food
  wikidata: {Q25403900: food ingredient, Q2095: food}
  questions: |
    What goes in a pesto?
    ingredients of marzipan
    Which foods are high in iron?
    Which spice makes curry yellow?
    What can I use instead of eggs in baking?
    What is tahini ground from?
    Which nut is in Nutella?
    what gives earl grey its flavour
    Which fruit has the most vitamin C?
    What is a prune before it's dried?
    Tell me what thickens a gumbo.
    Which meat is used in moussaka?
    What's the most expensive spice by weight?
    Butter or margarine, which has more saturated fat?
    What vegetable is borscht based on?
    What should pregnant women avoid eating?
    Which oil is best for deep frying?
    what is in guacamole
    List the seasonings in garam masala.
    What grain is risotto made with?
    What does Popeye eat to get strong?
    Which condiment is brewed from soybeans and wheat?
    What do I need to make pancakes?
    What is the staple food of Malawi?
    smelly fruit banned on singapore trains
    What sweetener is tapped from trees in Quebec?
    What is falafel made of?
    Which vegetable makes you cry?
    what makes pumpernickel dark
    What is sauerkraut fermented from?
    Which fruit goes in a Black Forest gateau?
    What herb is in tabbouleh?
    good sources of potassium
    What is meringue whipped from?
    Which cut of beef is used for pastrami?
    What is wrapped around a sushi roll?
    What spice comes from the same fruit as mace?
    Which flour is best for pasta?
    What do you put in a Waldorf salad?
    Lentils or beans, which have more protein?
    What can replace buttermilk?
    What's inside a haggis?
    Which fruit is cider pressed from?
    What is paella coloured with?
    What does mayonnaise consist of?
    which bean is in baked beans
    What is the filling of a pain au chocolat?
    What is gelatin's vegan substitute?
    Bouillabaisse needs which ingredients?
    What makes Sichuan food numbing?
    foods rich in vitamin b12
- dbpedia: dbo:Cheese
  wikidata: {Q10943: cheese}
  questions: |
    Which cheese goes in tiramisu?
    What is crumbled over a Greek salad?
    blue cheese from england
    What's melted in a Swiss fondue?
    Which is older, Brie or Camembert?
    What do Romans grate on cacio e pepe?
    Name the Sardinian cheese with live maggots.
    what cheese does wallace like
    Which Cypriot cheese can be grilled?
    I'm looking for the Dutch one with the red wax rind.
    List sheep's milk cheeses from Spain.
    What is made from buffalo milk in Campania?
    What goes on a margherita besides tomato and basil?
    Which Swiss cheese has big holes?
    smelliest french cheese
    What is the curd in saag called?
    What's the brown sweet cheese from Norway?
- dbpedia: dbo:Beverage
  wikidata: {Q40050: drink, Q19359564: hot beverage}
  questions: |
    What is the national drink of Uruguay?
    Which beverage has the most caffeine?
    What do Mongolians make from mare's milk?
    what do you call espresso with a dash of foam
    Which tea is whisked in the Japanese ceremony?
    indian yogurt drink
    Which is stronger, a latte or a flat white?
    What do people sip at Christmas markets in Germany?
    What should I drink for a sore throat?
    Tell me the fermented tea made with a scoby.
    What's served from a samovar?
    What do they drink in Tibet?
    Which juice is best for iron absorption?
    taiwanese drink with tapioca pearls
    What is brewed in a cezve?
    What did the Aztecs drink from cacao?
    What's the Russian drink made from rye bread?
    What is sipped from a gourd through a metal straw?
    Which tea is smoked over pinewood?
    What do Spaniards make from tiger nuts?
    I'd like a hot drink without caffeine, suggest one.
- dbpedia: dbo:Beverage
  wikidata: {Q147538: soft drink}
  questions: |
    Which soft drink outsells Coke in Scotland?
    What did John Pemberton invent?
    yellow soda from peru
    Pepsi or Dr Pepper, which came first?
    Name the fizzy drink created in wartime Germany.
- dbpedia: dbo:Beverage
  wikidata: {Q134768: cocktail, Q2536409: IBA Official Cocktail}
  questions: |
    Which cocktail mixes gin, Campari and vermouth?
    What does James Bond order?
    What does the Dude drink in The Big Lebowski?
    brazilian cocktail with lime
    What do you get from vodka and tomato juice?
    What's drunk at the Kentucky Derby?
    Suggest something I can mix with rum and mint.
    What was invented at the Raffles Hotel bar?
- dbpedia: dbo:Beverage
  wikidata: {Q154: alcoholic beverage}
  questions: |
    Which spirit is distilled from sugar cane?
    What liquor is in a margarita?
    greek aniseed liqueur
    What was nicknamed the green fairy?
    What alcoholic drink is made from honey?
    Which whisky is the peatiest?
    Sake or soju, which is Korean?
    what brandy do they make from apples in normandy
    What is the national spirit of Peru?
    Which liqueur do Carthusian monks make?
    what booze goes in a moscow mule
    What did the Royal Navy issue as a daily tot?
    What is Kentucky famous for distilling?
    Which is stronger, grappa or ouzo?
- dbpedia: dbo:Wine
  wikidata: {Q282: wine}
  questions: |
    Which wine goes with oysters?
    What's the sweet Hungarian wine called?
    italian sparkling wine
    What should I pour with a steak, Malbec or Riesling?
    Which Greek white is flavoured with pine resin?
    Name a fortified wine from the Douro.
    What red is released every third Thursday of November?
    most expensive bottle from burgundy
- dbpedia: dbo:ControlledDesignationOfOriginWine
  wikidata: {Q282: wine}
  questions: |
    Which DOCG wines come from Piedmont?
    List the AOC wines of the Loire.
    What appellation wine carries a black rooster seal?
    protected designation wines of portugal
    Which AOC red was the first to be recognised in the Rhône?
- dbpedia: dbo:Beer
  wikidata: {Q44: beer, Q1998962: beer style}
  questions: |
    Which beer is brewed at St James's Gate?
    What lager is served with a wedge of lime?
    trappist ales belgium
    What's the smoked beer of Bamberg?
    Which is darker, porter or pilsner?
    What brew is poured at Oktoberfest?
    Name the best-selling beer in China.
- dbpedia: dbo:Vodka
  wikidata: {Q374: vodka}
  questions: |
    Which vodka has a blade of bison grass in the bottle?
    swedish vodka from åhus
    What vodka is made in Cognac?
    Name a Polish potato vodka.
    Smirnoff or Stolichnaya, which sells more?
