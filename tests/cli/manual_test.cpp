#include <QDir>
#include <QRegularExpression>

#include "support/workspace.h"

namespace towerlab::test {
namespace {

using Manual = Workspace;

TEST_F(Manual, ItsExampleCommandsRun) {
  QFile::link(SOURCE_DIR "/examples", QString::fromStdString(path("examples")));
  qputenv("PATH", QFileInfo(CLI_PROGRAM).absolutePath().toUtf8() + ":" + qgetenv("PATH"));
  const QRegularExpression shellBlock("```sh\n([^`]*)```");
  int blocks = 0;
  for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList(QStringList("*.md"))) {
    const QString text = QString::fromStdString(read(page.absoluteFilePath().toStdString()));
    for (const QRegularExpressionMatch& block : shellBlock.globalMatch(text)) {
      const ProgramResult result = run("sh", {"-ec", block.captured(1).toStdString()});
      EXPECT_EQ(result.status, 0) << block.captured(1).toStdString() << result.err;
      ++blocks;
    }
  }
  EXPECT_GE(blocks, 6);
}

}  // namespace
}  // namespace towerlab::test
