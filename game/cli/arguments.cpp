#include "game/cli/arguments.hpp"

#include "engine/formats/graph_text.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/terminal.hpp"

#include <CLI/CLI.hpp>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clew::cli {
namespace {

[[noreturn]] void refuseValue(std::string_view name, std::string_view value, std::string_view expected) {
    throw Failure("maze", fmt::format("{} is '{}', expected {}", name, value, expected));
}

/// Adds an option, and hands `take` its text.
CLI::Option* addOption(CLI::App& app, const std::string& name, const std::string& shape,
                       const std::string& help, const std::function<void(const std::string&)>& take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(shape);
}

template <class Value>
using Choices = std::vector<Named<Value>>;

/// Adds an option whose text is one of a few names.
template <class Value, class Target>
void addChoice(CLI::App& app, const std::string& name, const std::string& help, const Choices<Value>& choices,
               Target& target) {
    std::vector<std::string_view> names;
    for (const Named<Value>& choice : choices) names.push_back(choice.name);
    const std::string shape = names.size() > 2 ? "NAME" : fmt::format("{}", fmt::join(names, "|"));

    addOption(app, name, shape, help, [=, &target](const std::string& text) {
        const auto choice = std::ranges::find(choices, lowerCase(text), &Named<Value>::name);
        if (choice == choices.end())
            refuseValue(name, text, fmt::format("one of: {}", fmt::join(names, ", ")));
        target = choice->value;
    });
}

template <class Kind>
Choices<const Kind*> choicesOf(std::span<const Kind> catalogue) {
    Choices<const Kind*> choices;
    for (const Kind& kind : catalogue) choices.push_back({kind.name, &kind});
    return choices;
}

template <class Kind>
std::string catalogueHelp(std::string_view heading, std::span<const Kind> catalogue,
                          std::string_view exception = "") {
    std::string text = fmt::format("{} (the first is the default{}):\n", heading, exception);
    for (const Kind& kind : catalogue) text += fmt::format("  {:<16}{}\n", kind.name, kind.summary);
    return text;
}

void addImportChoices(CLI::App& app, ReadOptions& reading) {
    addChoice<HeaderOrder>(app, "--header", "How to read the ends of a square maze in the Seven dialect",
                           {headerOrders.begin(), headerOrders.end()}, reading.importChoices.header);
    addChoice<char>(app, "--wall", "Which digit is wall, in a grid of 0 and 1",
                    {wallDigits.begin(), wallDigits.end()}, reading.importChoices.wall);
    app.add_flag("--pixels", reading.importChoices.pixels, "Read each dark pixel of a picture as a wall");
}

void addForce(CLI::App& app, Output& output) {
    app.add_flag("--force", output.force, "Replace the output file, whatever it holds");
}

void addDialect(CLI::App& app, const std::string& help, std::optional<Dialect>& dialect) {
    addChoice<Dialect>(app, "--dialect", help + ": " + listOfNames(dialects),
                       {dialects.begin(), dialects.end()}, dialect);
}

template <class Target>
void addStyle(CLI::App& app, Target& style) {
    addChoice<Style>(app, "--style", "Thin walls, or whole squares of wall",
                     {{"walls", Style::walls}, {"blocks", Style::blocks}}, style);
}

void addEnd(CLI::App& app, const std::string& name, const std::string& help, std::optional<Square>& end) {
    addOption(app, name, "C,R", help, [name, &end](const std::string& text) {
        const auto numbers = numberPairIn(text);
        if (!numbers || !std::in_range<int>(numbers->first) || !std::in_range<int>(numbers->second))
            refuseValue(name, text, "a column and a row, such as 0,4");
        end = Square{static_cast<int>(numbers->first), static_cast<int>(numbers->second)};
    });
}

Size parseSize(const std::string& text, Style style) {
    const std::size_t cross = text.find_first_of("xX");
    const auto numberAt = [&](std::size_t first, std::size_t count) {
        const auto number = numberIn(text.substr(first, count));
        if (!number || cross == std::string::npos) refuseValue("the size", text, "COLSxROWS, such as 20x10");
        return *number;
    };
    const NumberPair size{numberAt(0, cross), numberAt(cross + 1, text.size())};
    const Size rooms = checkedSize(size, terminalSquareLimit);
    if (style == Style::blocks) checkedSize({2 * size.first + 1, 2 * size.second + 1}, terminalSquareLimit);
    return rooms;
}

void refuseOptionsForSquares(const CLI::App& generate, Style style) {
    for (const std::string option : {"--mask", "--text", "--shape", "--pieces", "--weave", "--style"}) {
        if (option == "--style" ? style == Style::blocks : generate.count(option) > 0)
            throw Failure("maze", fmt::format("{0} needs square rooms, expected {0} or --grid, not both",
                                              option == "--style" ? "--style blocks" : option));
    }
}

std::vector<PieceKind> parsePieceKinds(const std::string& text) {
    std::vector<PieceKind> kinds;
    for (std::size_t first = 0; first <= text.size();) {
        const std::size_t comma = std::min(text.find(',', first), text.size());
        const std::string name =
            lowerCase(Line{std::string_view(text).substr(first, comma - first)}.trimmed().text);
        const std::optional<PieceKind> kind = valueNamed(pieceKinds(), name);
        if (!kind) refuseValue("a kind in --pieces", name, listOfNames(pieceKinds()));
        kinds.push_back(*kind);
        first = comma + 1;
    }
    return kinds;
}

/// The options that export and book share.
void addPrinting(CLI::App& app, ExportOptions& picture) {
    app.add_flag("--solve", picture.solve, "Draw a shortest path");
    app.add_flag("--answers", picture.answers, "PDF: add the solutions at the back");
    addOption(app, "--title", "TEXT", "PDF: add a cover",
              [&picture](const std::string& text) { picture.title = text; });
    addChoice<Paper>(app, "--paper", "PDF: a4 (the default), a5, letter, 6x9 or 8x10",
                     {paperNames.begin(), paperNames.end()}, picture.paper);
    app.add_option("--line", picture.wallWidth, "The thickness of thin walls")->type_name("POINTS");
    app.add_option("--width", picture.width, "PNG or SVG: the width of the picture")->type_name("PIXELS");
}

void checkPrinting(const ExportOptions& picture) {
    if (picture.wallWidth && !isWallWidth(*picture.wallWidth))
        refuseValue("--line", fmt::to_string(*picture.wallWidth), wallWidthRange);
}

/// In hundredths. One number stands for both ends.
std::pair<int, int> parseRatingRange(const std::string& text) {
    const auto ratingIn = [](const std::string& part) {
        double rating = 0;
        const bool isRating = CLI::detail::lexical_cast(part, rating) && rating >= 1 && rating <= 5;
        return isRating ? static_cast<int>(std::lround(100 * rating)) : 0;
    };
    const std::size_t dash = text.find('-');
    const int low = ratingIn(text.substr(0, dash));
    const int high = dash == std::string::npos ? low : ratingIn(text.substr(dash + 1));
    if (low == 0 || high < low)
        refuseValue("--difficulty", text, "LOW-HIGH from 1 to 5, the lower first, such as 2-3.5");
    return {low, high};
}

/// CLI11 takes "[a,b]" for a list, and "{}", "%%" and "++" for words of its own. Here they may be file names,
/// so they are escaped with a first byte that no UTF-8 text has.
constexpr char escapeByte = '\xFF';

std::string escapeArgument(const std::string& argument) {
    const bool isSpecial =
        argument.starts_with('[') || argument == "{}" || argument == "%%" || argument == "++";
    return isSpecial ? escapeByte + argument : argument;
}

std::string unescapeArgument(const std::string& text) {
    return !text.empty() && escapeArgument(text.substr(1)) == text ? text.substr(1) : text;
}

/// Binds the options to one command of each kind. The one that the arguments name becomes the result.
class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "maze " CLEW_VERSION);
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(32);
        describeShow();
        describeGenerate(*app_.add_subcommand("generate", "Write a new maze file"));
        describeCheck(*app_.add_subcommand("check", "Report on maze files and folders of them"));
        describeConvert(*app_.add_subcommand("convert", "Rewrite a maze as Walls or Blocks"));
        describeExport(*app_.add_subcommand("export", "Draw mazes as a PNG, an SVG or a PDF booklet"));
        describeBook(*app_.add_subcommand("book", "Make a PDF book of new mazes, from easy to hard"));
        describePack(*app_.add_subcommand("pack", "Write a chapter's folder as one file, to share"));
        describeUnpack(*app_.add_subcommand("unpack", "Write the files of a pack into a folder"));
        describeGrade(
            *app_.add_subcommand("grade", "Try a program that solves mazes, and say what it gets wrong"));

        std::vector<CLI::App*> commands = app_.get_subcommands({});
        commands.push_back(&app_);
        for (CLI::App* command : commands) {
            for (CLI::Option* option : command->get_options()) option->transform(unescapeArgument);
        }
    }

    Command parse(int count, const char* const* arguments) {
        try {
            std::vector<std::string> words(arguments + 1, arguments + count);
            // The graded program's arguments must not be parsed as options of `maze`.
            if (const auto dashes = std::ranges::find(words, "--");
                dashes != words.end() && words.front() == "grade") {
                grade_.program.command.assign(dashes + 1, words.end());
                words.erase(dashes, words.end());
            }
            std::vector<std::string> lastFirst(words.size());
            std::ranges::transform(words, lastFirst.rbegin(), escapeArgument);
            app_.parse(lastFirst);
        } catch (const CLI::CallForVersion& version) {
            return PrintCommand{fmt::format("{}\n", version.what())};
        } catch (const CLI::CallForHelp&) {
            return PrintCommand{app_.help() + helpTables()};
        } catch (const CLI::ParseError& error) {
            throw Failure("maze", fmt::format("{} (see maze --help)", error.what()));
        }

        if (subcommand_) {
            if (!app_.parse_order().empty())
                throw Failure("maze", "the command must come first (see maze --help)");
            return *subcommand_;
        }
        if (app_.count("FILE") == 0) throw Failure("maze", "expected a FILE or a command (see maze --help)");
        show_.solve =
            show_.solve || show_.solver != nullptr || show_.json || show_.trace || show_.order.isChosen();
        return show_;
    }

private:
    /// Not a footer, because CLI11 flows a footer's lines together.
    std::string helpTables() const {
        if (app_.got_subcommand("generate")) return '\n' + catalogueHelp("Algorithms", generatorKinds());
        if (app_.got_subcommand("grade"))
            return "\nAfter the options come -- and the program's command, with {} for the maze's file:\n"
                   "  maze grade -- java Maze {} --solve\n"
                   "The program runs with your own rights.\n"
                   "\nExit status: 0 all passed, 1 a case failed, 2 bad usage or the program cannot start.\n";
        if (!app_.get_subcommands().empty()) return "";
        return fmt::format("\n{}\n{}\nExit status: 0 done, 1 no path or a wrong step, 2 bad input or usage, "
                           "3 the solver gave up.\n",
                           catalogueHelp("Solvers", solverKinds(), ", or shortest for a puzzle"),
                           catalogueHelp("Algorithms of generate", generatorKinds()));
    }

    void describeShow() {
        app_.add_option("FILE", show_.file, "The maze to print, or - for standard input")->type_name("");
        app_.add_flag("--solve", show_.solve, "Mark a path from S to F, or give a puzzle's shortest win");
        addChoice(app_, "--solver", "Another solver; implies --solve", choicesOf(solverKinds()),
                  show_.solver);
        addEnd(app_, "--from", "Another start: column and row, from 0", show_.from);
        addEnd(app_, "--to", "Another finish", show_.to);
        app_.add_flag("--json", show_.json, "JSON in place of the picture; implies --solve");
        app_.add_flag("--trace", show_.trace, "The solver's steps as a table; implies --solve")
            ->excludes("--json");
        addOption(app_, "--order", "URDL", "The order of neighbours, such as DLRU; implies --solve",
                  [this](const std::string& text) {
                      const std::optional<NeighbourOrder> order = neighbourOrderIn(text);
                      if (!order) refuseValue("--order", text, "each of U, R, D and L once, such as DLRU");
                      show_.order = *order;
                  });
        addOption(app_, "--steps", "LOG", "Follow the steps that your own solver printed",
                  [this](const std::string& file) { show_.steps = file; })
            ->excludes("--solve", "--solver", "--order");
        addImportChoices(app_, show_.reading);
    }

    void describeGenerate(CLI::App& app) {
        generate_.algorithm = &generatorKinds().front();
        app.add_option("COLSxROWS", rooms_, "The size in rooms, or the RINGS of a round maze")
            ->required()
            ->type_name("");
        addChoice(app, "--algorithm", "How to carve it", choicesOf(generatorKinds()), generate_.algorithm);
        addOption(app, "--seed", "TEXT", "The same seed makes the same maze",
                  [this](const std::string& seed) { generate_.seed = seed; });
        app.add_option("--braid", generate_.braid, "The share of dead ends to remove")->type_name("0..1");
        addStyle(app, generate_.style);
        app.add_option("-o,--output", generate_.output.file, "In place of standard output")
            ->type_name("FILE");
        addForce(app, generate_.output);
        addOption(app, "--mask", "PICTURE", "Grow it in the dark part of a picture",
                  [this](const std::string& file) { generate_.mask = file; });
        addOption(app, "--text", "WORD", "Grow it inside bold letters", [this](const std::string& text) {
            generate_.text = text;
        })->excludes("--mask");
        addOption(app, "--shape", "NAME", "Grow it in a shape: " + lowerCase(listOfNames(stockShapes)),
                  [this](const std::string& text) {
                      const auto* const shape = std::ranges::find(
                          stockShapes, lowerCase(text), [](const auto& one) { return lowerCase(one.name); });
                      if (shape == stockShapes.end())
                          refuseValue("--shape", text, lowerCase(listOfNames(stockShapes)));
                      generate_.shape = shape->value;
                  })
            ->excludes("--mask", "--text");
        addEnd(app, "--from", "Where S goes: column and row, from 0", generate_.from);
        addEnd(app, "--to", "Where F goes", generate_.to);
        addOption(app, "--pieces", "KIND,...", "Make a puzzle, with any of " + listOfNames(pieceKinds()),
                  [this](const std::string& text) { generate_.pieces = parsePieceKinds(text); })
            ->excludes("--algorithm", "--braid", "--style", "--mask", "--text", "--shape", "--from", "--to");
        app.add_option("--difficulty", generate_.difficulty, "Aim for this rating")->type_name("1..5");
        app.add_flag("--weave", generate_.weave, "Let corridors pass over and under, by bridges")
            ->excludes("--pieces", "--difficulty");
        addChoice<std::string>(app, "--grid", "The shape of its rooms: square, hex or round",
                               {{"square", ""}, {"hex", "hex"}, {"round", "round"}}, grid_);
        app.callback([this, &app] {
            const bool isShare = generate_.braid >= 0 && generate_.braid <= 1; // false for "nan"
            if (!isShare) refuseValue("--braid", fmt::to_string(generate_.braid), "a share from 0 to 1");
            const double rating = generate_.difficulty.value_or(1);
            const bool isRating = rating >= 1 && rating <= 5;
            if (!isRating) refuseValue("--difficulty", fmt::to_string(rating), "a number from 1 to 5");
            if (generate_.weave && generate_.style == Style::blocks)
                throw Failure("maze",
                              "a woven maze has thin walls, expected --weave or --style blocks, not both");
            if (grid_.empty()) {
                generate_.rooms = parseSize(rooms_, generate_.style);
            } else {
                refuseOptionsForSquares(app, generate_.style);
                generate_.grid = gridShapeIn(grid_, rooms_);
            }
            subcommand_ = generate_;
        });
    }

    void describeCheck(CLI::App& app) {
        app.add_option("PATH", check_.paths, "Files, and folders to walk")->required()->type_name("");
        app.add_flag("--json", check_.json, "An array with an object for each file");
        addImportChoices(app, check_.reading);
        app.callback([this] { subcommand_ = check_; });
    }

    void describeConvert(CLI::App& app) {
        app.add_option("IN", convert_.input, "A maze in any format, or - for standard input")
            ->required()
            ->type_name("");
        app.add_option("OUT", convert_.output.file, "The file to write, or - for standard output")
            ->required()
            ->type_name("");
        addStyle(app, convert_.style);
        addDialect(app, "Write only the maze, for a course's program", convert_.dialect);
        app.add_flag("--plain", convert_.plain, "Leave out the title, rules, thread and pieces");
        addForce(app, convert_.output);
        addImportChoices(app, convert_.reading);
        app.callback([this] {
            if (convert_.dialect && convert_.style == Style::blocks)
                throw Failure("maze",
                              "every dialect has thin walls, expected --dialect or --style blocks, not both");
            subcommand_ = convert_;
        });
    }

    void describePack(CLI::App& app) {
        app.add_option("FOLDER", pack_.folder, "A chapter")->required()->type_name("");
        app.add_option("-o,--output", pack_.output.file,
                       "Such as week-3.clewpack; standard output by default")
            ->type_name("FILE");
        addForce(app, pack_.output);
        app.callback([this] { subcommand_ = pack_; });
    }

    void describeUnpack(CLI::App& app) {
        app.add_option("FILE", unpack_.file, "A pack, or - for standard input")->required()->type_name("");
        app.add_option("-o,--output", unpack_.output.file, "The folder, which need not exist")
            ->required()
            ->type_name("FOLDER");
        addForce(app, unpack_.output);
        app.callback([this] { subcommand_ = unpack_; });
    }

    void describeExport(CLI::App& app) {
        app.add_option("PATH", export_.files, "One maze, or several and folders for a PDF")
            ->required()
            ->type_name("");
        app.add_option("-o,--output", export_.output.file, "A .png, .svg or .pdf file")
            ->required()
            ->type_name("OUT");
        addPrinting(app, export_.picture);
        addForce(app, export_.output);
        addImportChoices(app, export_.reading);
        app.callback([this] {
            const auto format = pictureFormatOf(export_.output.file);
            if (!format)
                refuseValue("the output", export_.output.file, "a name that ends in .png, .svg or .pdf");
            export_.picture.format = *format;
            checkPrinting(export_.picture);
            subcommand_ = export_;
        });
    }

    void describeBook(CLI::App& app) {
        app.add_option("-o,--output", book_.output.file, "A .pdf file")->required()->type_name("OUT");
        const std::string counts = fmt::format("from 1 to {}", BookRecipe::mostLevels);
        addOption(app, "--count", "N",
                  fmt::format("How many mazes, {}; {} by default", counts, book_.recipe.count),
                  [this, counts](const std::string& text) {
                      const std::int64_t count = numberIn(text).value_or(0);
                      if (count < 1 || count > BookRecipe::mostLevels)
                          refuseValue("--count", text, "a number " + counts);
                      book_.recipe.count = static_cast<int>(count);
                  });
        addOption(app, "--difficulty", "LOW-HIGH", "Ratings, from 1 to 5; 1.5-4.5 by default",
                  [this](const std::string& text) {
                      std::tie(book_.recipe.easiest, book_.recipe.hardest) = parseRatingRange(text);
                  });
        addOption(app, "--seed", "TEXT", "The same seed makes the same book",
                  [this](const std::string& seed) { book_.seed = seed; });
        addOption(app, "--keep", "FOLDER", "Save its levels as a chapter, to change and export",
                  [this](const std::string& folder) {
                      if (folder.empty() || folder == "-")
                          refuseValue("--keep", folder, "the name of a new folder");
                      book_.keep = folder;
                  });
        addPrinting(app, book_.picture);
        app.get_option("--title")->description(fmt::format("For the cover; {} by default", usualBookTitle));
        for (const char* name : {"--answers", "--width"})
            app.get_option(name)->group(""); // left out of the help
        addForce(app, book_.output);
        app.callback([this] {
            book_.picture.format = PictureFormat::pdf;
            if (pictureFormatOf(book_.output.file) != PictureFormat::pdf)
                refuseValue("the output", book_.output.file, "a name that ends in .pdf");
            if (book_.picture.width)
                throw Failure("maze", "a book has the size of its paper, expected --paper and not --width");
            checkPrinting(book_.picture);
            subcommand_ = book_;
        });
    }

    void describeGrade(CLI::App& app) {
        app.add_option("PATH", grade_.paths, "Mazes and folders, in place of the built-in suite")
            ->type_name("");
        addDialect(app, "What the program reads, if not found by trying", grade_.dialect);
        addOption(app, "--stdin", "TEXT", "Answers to its prompts, with \\n between them",
                  [this](const std::string& text) { grade_.program.setAnswers(text); });
        app.add_option("--timeout", grade_.program.timeLimit, "For each maze; 5 by default")
            ->type_name("SECONDS");
        app.add_flag_callback(
            "--shortest", [this] { grade_.wanted = WantedPath::shortest; },
            "Fail a path that is not a shortest one");
        app.add_flag("--json", grade_.json, "One object in place of the report");
        addImportChoices(app, grade_.reading);
        app.callback([this] {
            if (grade_.program.command.empty())
                throw Failure(
                    "maze",
                    "expected -- and a command to grade, such as: maze grade -- java Maze {} --solve");
            if (const std::string problem = grade_.program.problem(); !problem.empty())
                throw Failure("maze", problem);
            subcommand_ = grade_;
        });
    }

    CLI::App app_{"Prints, solves, generates, checks, converts and draws mazes, and grades solvers.", "maze"};
    ShowCommand show_;
    GenerateCommand generate_;
    CheckCommand check_;
    ConvertCommand convert_;
    ExportCommand export_;
    BookCommand book_;
    PackCommand pack_;
    UnpackCommand unpack_;
    GradeCommand grade_;
    std::string rooms_;
    std::string grid_; ///< Empty for squares.
    std::optional<Command> subcommand_;
};

} // namespace

Command parseArguments(int count, const char* const* arguments) {
    return Parser().parse(count, arguments);
}

Exit run(const PrintCommand& command) {
    print(command.text);
    return Exit::done;
}

} // namespace clew::cli
