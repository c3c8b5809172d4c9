#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTemporaryDir>
#include <QTest>

#include "bench/results_table.h"
#include "operations/study/sample_database.h"
#include "store/sql.h"
#include "ui/desk/shell/desk_window.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/table_view.h"

// Drives the real desk on a large simulated database. docs/reference/speed.md gives the method.

namespace towerlab::test {
namespace {

constexpr int people = 10'000;
constexpr int rounds = 20;

/// Times each event that the window's thread handles, with all that it calls.
class TimedApplication : public QApplication {
 public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override {
    if (receiver->thread() != thread()) {
      return QApplication::notify(receiver, event);
    }
    return time(receiver->metaObject()->className(), [&] { return QApplication::notify(receiver, event); });
  }

  template <class Work>
  bool time(const char* what, const Work& work) {
    const auto began = Clock::now();
    const bool result = work();
    longest = std::max(longest, {toMs(Clock::now() - began), what});
    return result;
  }

  std::pair<double, std::string> longest;
};

class Benchmark {
 public:
  explicit Benchmark(TimedApplication& application) : application_(application) {
    makeSampleDatabase(database(), people);
  }

  bool run() {
    Times opening;
    for (int round = 0; round < 5; ++round) {
      desk_.reset();
      const auto began = Clock::now();
      application_.time("making the window", [this] {
        desk_ = std::make_unique<DeskWindow>(LaunchOptions{.equipment = {.databasePath = database()}});
        desk_->launch();
        return true;
      });
      while (list().model()->rowCount() < people && !desk_->isIdle()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
      }
      QApplication::sync();
      opening.push_back(toMs(Clock::now() - began));
      // The check of the file and the day's backup go on behind the list.
      timeOf([] {});
    }
    require(list().model()->rowCount() == people, "the list is not whole");
    row("Window made and list shown", opening, 500, "SELECT * FROM participants");
    search();
    review();
    exportEverything();
    startSession();
    results_.row(fmt::format("Longest task on the window's thread ({})", application_.longest.second),
                 application_.longest.first, 100, " ms", "");
    return results_.metAll();
  }

 private:
  std::string database() const { return folder_.filePath("large.db").toStdString(); }

  static void require(bool holds, const char* otherwise) {
    if (!holds) {
      throw Error("{}", otherwise);
    }
  }

  template <class Widget = QWidget>
  Widget& find(const char* objectName) const {
    const auto all = desk_->findChildren<QWidget*>(objectName);
    require(!all.isEmpty(), objectName);
    return dynamic_cast<Widget&>(*all.back());
  }
  QListView& list() const { return find<QListView>("participants"); }

  void trigger(const char* action) const {
    timeOf([&] { desk_->findChildren<QAction*>(action).back()->trigger(); });
  }

  TableView& table(const char* objectName) const { return find<TableView>(objectName); }

  /// Until the background is idle and the result has been painted.
  double timeOf(const std::function<void()>& action) const {
    const auto began = Clock::now();
    action();
    while (!desk_->isIdle()) {
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::sync();
    const double time = toMs(Clock::now() - began);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return time;
  }
  double click(const char* objectName) const {
    return timeOf([&] { QTest::mouseClick(&find(objectName), Qt::LeftButton); });
  }

  double chooseFile(const char* name) const {
    find<QFileDialog>("fileDialog").findChild<QLineEdit*>()->setText(folder_.filePath(name));
    return timeOf([this] { QTest::keyClick(&find("fileDialog"), Qt::Key_Return); });
  }

  void row(std::string_view measure, const Times& times, double target, const char* sql) {
    const auto began = Clock::now();
    Connection connection(database(), Connection::Mode::Read);
    for (Statement& rows = connection.query(sql); rows.next();) {
    }
    results_.row(fmt::format("{}: slowest of {}", measure, times.size()), percentile(times, 100), target,
                 " ms", fmt::format("{:.3g} ms for `{}`", toMs(Clock::now() - began), sql));
  }

  void search() {
    Times times;
    for (const char key : std::string_view("simulated person 9973")) {
      times.push_back(timeOf([&] { QTest::keyClick(&find("participantsSearch"), key); }));
    }
    require(list().model()->rowCount() == 1, "the search went wrong");
    find<QLineEdit>("participantsSearch").clear();
    row("A key in the search field", times, 50,
        "SELECT * FROM participants WHERE CAST(identity AS TEXT) LIKE '%9973%'");
  }

  void review() {
    Times histories;
    Times reports;
    Times previews;
    trigger("order1");
    for (int round = 0; round < rounds; ++round) {
      // Every fourth person has four visits.
      list().setCurrentIndex(list().model()->index((round * 400) + 1, 0));
      timeOf([] {});
      histories.push_back(timeOf([this] { QTest::keyClick(&list(), Qt::Key_Up); }));
      require(table("sessionsTable").model()->rowCount() == 4, "the history is not whole");
      click("openSessionButton");
      previews.push_back(click("reportButton"));
      click("saveReportButton");
      reports.push_back(chooseFile("report.pdf"));
      require(QFile::remove(folder_.filePath("report.pdf")), "there is no report");
      click("backButton");
      table("trialsTable").setSelectedRow(3);
      trigger("openTrial");
      click("backButton");
      trigger("find");
    }
    row("A history of four visits", histories, 200, "SELECT * FROM sessions WHERE participant_id = 1");
    row("A report on the screen", previews, 1000, "SELECT * FROM events WHERE session_id = 1");
    row("A report as a PDF", reports, 1000, "SELECT * FROM events WHERE session_id = 1");
  }

  /// For the window's thread: its own time is not a target.
  void exportEverything() {
    trigger("export");
    click("submitButton");
    chooseFile("sessions.csv");
    require(QFile::exists(folder_.filePath("sessions.csv")), "there is no export");
  }

  void startSession() {
    trigger("newSession");
    find<QLineEdit>("participantCode").setText("new");
    click("startButton");
    require(desk_->isHidden(), "the session did not start");
  }

  TimedApplication& application_;
  QTemporaryDir folder_;
  std::unique_ptr<DeskWindow> desk_;
  ResultsTable results_;
};

}  // namespace
}  // namespace towerlab::test

int main(int argc, char** argv) {
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  towerlab::test::TimedApplication application(argc, argv);
  towerlab::applyTheme();
  try {
    return towerlab::test::Benchmark(application).run() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}
