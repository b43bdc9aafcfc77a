#include "game/shell/sharing/new_book.hpp"

#include "engine/book/book_levels.hpp"
#include "game/shell/sharing/picture_saving.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {

void askNewBook(Context& context) {
    using Ratings = std::pair<int, int>;
    const BookRecipe usual;
    const auto title = std::make_shared<TextField>();
    const auto count = std::make_shared<TextField>(std::to_string(usual.count));
    const auto ratings = std::make_shared<Ratings>(usual.easiest, usual.hardest);
    const auto paper = std::make_shared<Paper>();
    const auto seed = std::make_shared<TextField>();
    const auto make = [=, &context] {
        const BookRecipe recipe{numberIn(*count), ratings->first, ratings->second,
                                seed->text().empty() ? std::to_string(context.ui.host().freshSeed())
                                                     : seed->text()};
        const std::string cover = title->text().empty() ? usualBookTitle : title->text();
        savePicture(context, homeFolder() / (fileStemFor(cover, "book") + ".pdf"),
                    [recipe](const Progress& progress) { return sheetsOf(levelsOfBook(recipe, progress)); },
                    {.format = PictureFormat::pdf,
                     .answers = true,
                     .instructions = true,
                     .paper = *paper,
                     .title = cover});
    };
    const auto problem = [count] {
        const bool isFit = numberIn(*count) >= 1 && numberIn(*count) <= BookRecipe::mostLevels;
        return isFit ? std::string() : fmt::format("A book has from 1 to {} mazes.", BookRecipe::mostLevels);
    };
    context.ui.open<Dialog>(
        DialogSpec{.title = "Make a book",
                   .text = "New mazes of every kind, with a cover and answers.",
                   .rows = {{.label = "Title", .field = title, .placeholder = usualBookTitle},
                            numberRow("Mazes", count, 1, BookRecipe::mostLevels),
                            optionRow<Ratings>("Difficulty",
                                               {{"Easy to hard", *ratings},
                                                {"Easy", {100, 250}},
                                                {"Medium", {250, 350}},
                                                {"Hard", {350, 500}}},
                                               ratings),
                            paperRow("Paper", paper),
                            {.label = "Seed", .field = seed, .placeholder = "Random"}},
                   .choices = {{bookChoiceIn(context.ui), make}, {"Cancel"}},
                   .problem = problem});
}

} // namespace clew
