#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/protocols/load_protocol.h"
#include "operations/protocols/save_picture.h"

namespace towerlab {

namespace {

struct PictureArguments {
  std::optional<std::string> protocol;
  std::string trial;
  std::string puzzle = "hanoi";
  std::optional<std::string> start;
  std::optional<std::string> goal;
  std::string output;
  int width = usualPictureWidth;
  bool hasNoCaptions = false;
};

Trial findTrial(const Protocol& protocol, const std::string& name) {
  std::vector<std::string> names;
  std::vector<const Trial*> found;
  for (const Block& block : protocol.blocks) {
    for (const Trial& trial : block.trials) {
      names.push_back(block.id + "/" + trial.id);
      found.insert(found.end(), name == names.back() || name == trial.id ? 1 : 0, &trial);
    }
  }
  if (found.size() != 1) {
    throw Error("--trial: {} trial is called {}; the trials are {}", found.empty() ? "no" : "more than one",
                inQuotes(name), firstFew(names));
  }
  return *found.front();
}

Trial wantedTrial(const PictureArguments& given) {
  if (given.protocol) {
    return findTrial(*loadProtocol(*given.protocol), given.trial);
  }
  if (!given.start || !given.goal) {
    throw Error(Cause::Usage, "picture needs --protocol and --trial, or --start and --goal");
  }
  const Problem problem{within("--puzzle", [&] { return Puzzle::parse(given.puzzle); }),
                        within("--start", [&] { return Position::parse(*given.start); }),
                        within("--goal", [&] { return Position::parse(*given.goal); })};
  checkProblem(problem);
  return {.problem = problem};
}

}  // namespace

void addPictureCommand(Command program) {
  const auto given = std::make_shared<PictureArguments>();
  const Command command = program.add("picture", "Draw a problem's start and goal, as SVG or PNG",
                                      "picture --protocol london-a --trial t1 --output t1.svg");
  const auto protocol = command
                            .option("--protocol", given->protocol,
                                    "A built-in id, or a file. The problem looks as it does there")
                            .valueName("PROTOCOL");
  protocol.needs(command.option("--trial", given->trial, "Its id, or like main/t1 with its block's")
                     .valueName("ID")
                     .needs(protocol));
  command.option("--start", given->start, "Instead: a position, like \"[3 2 1][][]\"")
      .valueName("POSITION")
      .excludes(protocol);
  command.option("--goal", given->goal, "The position to reach").valueName("POSITION").excludes(protocol);
  command.option("--puzzle", given->puzzle, "hanoi (default), london, \"london 4/3/2\"")
      .valueName("PUZZLE")
      .excludes(protocol);
  command.option("--width", given->width, fmt::format("In pixels (default: {})", usualPictureWidth))
      .range(100, 10'000);
  command.flag("--no-captions", given->hasNoCaptions, "Leave out the words Start and Goal");
  command.option("--output", given->output, "A file that ends in .svg or .png").valueName("FILE").required();
  command.onRun(
      [given] { savePicture(wantedTrial(*given), given->output, given->width, !given->hasNoCaptions); });
}

}  // namespace towerlab
