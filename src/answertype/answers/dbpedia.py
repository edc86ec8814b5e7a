"""The classes that have moved since the DBpedia hierarchy that SMART labels with."""

DBO = "http://dbpedia.org/ontology/"

# Each class with the ancestors that it has in SMART's hierarchy and lacks in the current ontology, where it was moved,
# removed, or given a misspelt parent. A subclass that moved with its parent needs no row.
_FORMER_ANCESTORS = {
    "Abbey": ("ReligiousBuilding", "Building", "ArchitecturalStructure", "Place"),
    "ArchitecturalStructure": ("Place",),
    "Birth": ("PersonalEvent", "LifeCycleEvent", "Event"),
    "Boxing": ("Sport", "Activity"),
    "BoxingCategory": ("Boxing", "Sport", "Activity"),
    "BoxingStyle": ("Boxing", "Sport", "Activity"),
    "Cartoon": ("Work",),
    "Celebrity": ("Person", "Agent"),
    "Creek": ("Stream", "BodyOfWater", "NaturalPlace", "Place"),
    "Death": ("PersonalEvent", "LifeCycleEvent", "Event"),
    "Divorce": ("PersonalEvent", "LifeCycleEvent", "Event"),
    "ElectricalSubstation": ("Station", "Infrastructure"),
    "FictionalCharacter": ("Person",),
    "Fiefdom": ("HistoricalAreaOfAuthority", "AdministrativeRegion", "Region", "PopulatedPlace", "Place"),
    "FillingStation": ("Station", "Infrastructure", "ArchitecturalStructure", "Place"),
    "Gate": ("ArchitecturalStructure", "Place"),
    "HorseRiding": ("Sport", "Activity"),
    "Hospital": ("Building", "ArchitecturalStructure", "Place"),
    "Host": ("TelevisionPersonality", "Person", "Agent"),
    "Library": ("Building", "ArchitecturalStructure", "Place"),
    "Marriage": ("PersonalEvent", "LifeCycleEvent", "Event"),
    "MouseGene": ("Gene", "Biomolecule"),
    "Novel": ("Book", "WrittenWork", "Work"),
    "Orphan": ("Person", "Agent"),
    "Person": ("Agent",),
    "RaceHorse": ("Horse", "Mammal", "Animal", "Eukaryote", "Species"),
    "Ratio": ("Relationship",),
    "RugbyClub": ("SportsTeam",),
    "Soccer": ("TeamSport", "Sport", "Activity"),
    "SoccerClub": ("SportsTeam",),
    "Stadium": ("SportFacility",),
    "TelevisionPersonality": ("Person", "Agent"),
}


def former_subclasses(iri: str) -> list[str]:
    """Return the IRIs of the classes that SMART's hierarchy puts under this one, and the current ontology does not."""
    return [DBO + name for name, ancestors in _FORMER_ANCESTORS.items() if iri in (DBO + each for each in ancestors)]
