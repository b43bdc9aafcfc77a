#include "engine/book/storyteller.hpp"

#include "engine/text/wording.hpp"

namespace clew {
namespace {

// In a line of story, @ is someone of the cast and # is the place.

constexpr std::string_view storyCast =
    "Ariadne|Mole|Owl|Fox|Mouse|Crab|Octopus|Granny Purl|Daedalus|Icarus|Theseus|Captain Bobbin|Aunt Tassel|"
    "Hedgehog|Badger|King Minos|Little Moth|Tortoise|Doctor Darn|Magpie|Uncle Mitten|Toad|Professor Loop";

constexpr std::string_view storyAdjectives =
    "whispering|crooked|moonlit|forgotten|sleepy|golden|draughty|secret|mossy|echoing|tangled|royal|misty|"
    "rickety|enchanted|windy|dusty|sunken|gigantic|midnight|painted|grumbling|ancient|topsy-turvy|silver|"
    "lonely|"
    "creaking|hidden|haunted";

constexpr std::string_view storyErrands = "@ has put the kettle on, somewhere in the #.|"
                                          "@ went into the # on Tuesday. Take sandwiches.|"
                                          "A letter for @, and the only address is “the #”.|"
                                          "@ dropped a mitten in the #, and it looks like snow.|"
                                          "The last slice of cake is in the #. So is @.|"
                                          "@ drew a map of the #, and then the goat ate it.|"
                                          "Tiptoe through the #: @ has only just dropped off.|"
                                          "@ has counted to a hundred. Quick, into the #!|"
                                          "Something is snoring in the #. Let us hope it is @.|"
                                          "@ knows a short cut through the #. It takes all day.|"
                                          "@ is one row short of a scarf. Hurry through the #!|"
                                          "The wind has blown @’s best hat right into the #.|"
                                          "@ bets a button that you will get lost in the #.|"
                                          "There is a party in the #, and @ forgot the signposts.|"
                                          "@’s kite came down in the #. Follow the string.|"
                                          "Get through the # before @’s soup goes cold.|"
                                          "@ left a trail of crumbs in the #. The birds say thank you.|"
                                          "A kitten is loose in the #. No place for wool to linger.|"
                                          "@ buried treasure in the #, and kindly put a flag on it.|"
                                          "@’s library book is a year late. Try the #.|"
                                          "Nobody has swept the # since @ was small.|"
                                          "@ is practising the tuba in the #. Head for the noise.|"
                                          "It is getting dark in the #, and @ has the only lamp.|"
                                          "@ says “just keep left”, but has never seen the #.|"
                                          "Every odd sock ends up in the #. @ wants one back.|"
                                          "@ built the # in a hurry, and had some walls left over.|"
                                          "Here comes the rain! Beat it through the #, or you will shrink.|"
                                          "@ has hiccups, and the cure is kept in the #.|"
                                          "A star fell into the # last night. @ saw where.|"
                                          "@ has lost a pair of glasses in the #, and cannot see to look.|"
                                          "The picnic is all laid out in the #. The ants have a head start.|"
                                          "It is @’s birthday, and the present is still in the #.|"
                                          "@ rang from the #: “Turn at the wall. You can’t miss it.”|"
                                          "The Minotaur is on holiday, so you have the # to yourself.|"
                                          "An egg is hatching in the #. @ thinks it may be a dragon.|"
                                          "@ has a hole in one elbow, and is waiting in the #.|"
                                          "One sneeze from @, and all the signs in the # fell down.";

struct Setting {
    std::string_view places;
    std::string_view stories = storyErrands;
};

Setting settingOf(StockShape shape) {
    switch (shape) {
    case StockShape::heart:
        return {"heart|valentine", "The way to @’s heart was never going to be straight.|@ knitted this with "
                                   "love, and without a pattern."};
    case StockShape::star:
        return {"star|starfish", "@ wished on this one. Go and see what became of the wish.|Five points, and "
                                 "@ has been lost in four of them."};
    case StockShape::circle:
        return {"moon|pancake",
                "@ took one bite, and found it was full of tunnels.|It looked quite smooth from @’s window."};
    case StockShape::tree:
        return {"tree|evergreen",
                "@ climbed up easily enough. Getting down is your job.|Every branch looks the same to @."};
    case StockShape::fish:
        return {"fish|haddock",
                "Swallowed! And @ said it was safe to paddle.|This is the one that got away from @."};
    case StockShape::cat: break;
    }
    return {"cat|tabby", "@’s cat is dreaming of wool. Slip out before it wakes.|This is what goes on in a "
                         "cat’s head, says @."};
}

Setting settingOf(PieceKind kind) {
    switch (kind) {
    case PieceKind::minotaur:
        return {"bullpen|lair|paddock", "He is twice as fast as you, and half as clever.|The Minotaur wants "
                                        "a new jumper, and you are just the colour."};
    case PieceKind::keys:
        return {
            "dungeon|treasury|gatehouse",
            "@ locked up for the night, with you inside.|@ always keeps the key somewhere safe. Too safe."};
    case PieceKind::gates:
        return {"sluice|signal box|workshop", "“Do not pull”, says @’s notice. You will have to.|@ has "
                                              "mended the gates. Now one shuts as another opens."};
    case PieceKind::ice:
        return {
            "pond|ice rink|glacier",
            "@ left the tap running, and then came the frost.|A ball of wool has no brakes. Aim for a wall."};
    case PieceKind::portals:
        return {"warren|wishing well", "@ jumped into one hole, and came out of another.|The long way round "
                                       "begins with a hole in the floor."};
    default:
        return {"market|crossroads", "@ has been out painting arrows, and is very strict.|All the streets "
                                     "are one-way, and it is seldom your way."};
    }
}

Setting settingOf(const Subject& subject) {
    switch (subject.kind) {
    case PageKind::square:
        return {"garden|cellar|castle|attic|orchard|museum|palace|cornfield|mine|harbour|pantry"};
    case PageKind::hex:
        return {"honeycomb|beehive|crystal cave|quarry|coral reef|snow fort|rockery|mosaic|grotto"};
    case PageKind::round:
        return {"tower|whirlpool|arena|lighthouse|snail shell|clock|crater|rose bed|circus|windmill"};
    case PageKind::woven:
        return {"basket|loom|plumbing|burrow|bramble patch|railway|nest|tapestry|noodle factory"};
    case PageKind::shape: return settingOf(subject.shape);
    case PageKind::puzzle: break;
    }
    return settingOf(subject.pieces);
}

} // namespace

std::string_view Storyteller::deal(std::string_view list) {
    std::vector<std::string_view>& deck = decks_[list];
    if (deck.empty()) {
        for (std::size_t first = 0; first < list.size(); first += deck.back().size() + 1)
            deck.push_back(list.substr(first, list.find('|', first) - first));
        random_.shuffle(deck);
    }
    const std::string_view entry = deck.back();
    deck.pop_back();
    return entry;
}

void Storyteller::tell(const Subject& subject, Details& details) {
    const Setting setting = settingOf(subject);
    const std::string_view place = deal(setting.places);
    do {
        details.title = fmt::format("The {} {}", deal(storyAdjectives), place);
    } while (!told_.insert(details.title).second);

    // A setting's own lines are told once each, and then an errand does.
    std::string_view story = deal(setting.stories);
    if (!told_.emplace(story).second && setting.stories != storyErrands) story = deal(storyErrands);
    for (;; story = deal(storyErrands)) {
        // Nobody runs an errand in a haddock.
        details.idea = replaced(replaced(story, "#", subject.kind == PageKind::shape ? "maze" : place), "@",
                                deal(storyCast));
        if (told_.insert("line " + details.idea).second) return;
    }
}

} // namespace clew
