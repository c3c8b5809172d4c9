#include "ui/desk/results/report_page.h"

#include <QDir>
#include <QPainter>
#include <QTimer>

#include "drawing/theme.h"
#include "operations/export/export_sessions.h"
#include "operations/preferences.h"
#include "operations/sessions/annotate_session.h"
#include "report/sentences.h"
#include "ui/desk/results/letterhead_dialog.h"
#include "ui/desk/shell/desk.h"
#include "ui/desk/shell/print_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look/styling.h"
#include "ui/widgets/pages/page_header.h"
#include "ui/widgets/pages/page_with_panel.h"

namespace towerlab {

namespace {

/// One page, as wide as the window allows.
class SheetView : public QWidget {
 public:
  SheetView() {
    setObjectName("reportSheet");
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
  }

  void setPicture(const QPicture& picture) {
    picture_ = picture;
    updateGeometry();
    update();
  }

  int heightForWidth(int width) const override { return qRound(scaleAt(width) * picture_.height()); }
  QSize sizeHint() const override { return {300, heightForWidth(10'000)}; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const double scale = scaleAt(width());
    QPainter painter(this);
    painter.translate((width() - (scale * picture_.width())) / 2, 0);
    painter.scale(scale, scale);
    painter.fillRect(picture_.boundingRect(), colours::card);
    painter.setPen(QPen(colours::controlLine, 0));
    painter.drawRect(picture_.boundingRect().adjusted(0, 0, -1, -1));
    // A picture is played at the resolution that it was recorded for.
    painter.scale(1.0 * picture_.logicalDpiX() / logicalDpiX(), 1.0 * picture_.logicalDpiY() / logicalDpiY());
    painter.drawPicture(0, 0, picture_);
  }

 private:
  double scaleAt(int width) const { return std::min(1.2, 1.0 * width / picture_.width()); }

  QPicture picture_;
};

}  // namespace

ReportPage::ReportPage(Desk& desk, const Session& session, std::optional<std::string> norms)
    : desk_(desk),
      request_{{}, session.participant.code, session.uuid, std::move(norms)},
      fileStem_(QString::fromStdString(fileStem(session))),
      impression_(new QPlainTextEdit),
      appendix_(new QCheckBox(tr("Add the &appendix"))),
      paper_(makeComboBox("paper")),
      sheets_(new QVBoxLayout),
      status_(makeQuietLabel("reportStatus")),
      error_(new ErrorView("reportError")) {
  setManualPage(this, "clinicians/report.md");
  impression_->setObjectName("impression");
  impression_->setTabChangesFocus(true);
  impression_->setReadOnly(true);
  impression_->setPlaceholderText(
      tr("Type it here, or leave it blank to write by hand. It is stored with the session."));
  appendix_->setObjectName("appendix");
  paper_->addItems({"A4", "Letter"});
  paper_->setMinimumContentsLength(6);
  paper_->setCurrentIndex(static_cast<int>(usualPaper()));
  auto* typingPause = new QTimer(this);
  typingPause->setSingleShot(true);
  typingPause->setInterval(400);
  connect(impression_, &QPlainTextEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
  connect(typingPause, &QTimer::timeout, this, &ReportPage::preview);
  connect(paper_, &QComboBox::currentIndexChanged, this, &ReportPage::preview);
  connect(appendix_, &QCheckBox::toggled, this, &ReportPage::preview);

  auto* header = new PageHeader("report", tr("Report"));
  header->addBackLink(tr("Back"), this);
  const PanelColumns columns = layOutPageWithPanel(this, header);
  sheets_->setSpacing(sizes::betweenCards);
  columns.main->addLayout(sheets_);
  columns.main->addStretch();
  QWidget* area = columns.main->parentWidget()->parentWidget()->parentWidget();
  area->setAccessibleName(tr("The report’s pages"));
  area->setFocusPolicy(Qt::StrongFocus);
  setFocusProxy(area);

  columns.panel->addWidget(underCaption(tr("Clinician’s impression"), impression_), 1);
  columns.panel->addWidget(appendix_);
  columns.panel->addWidget(makeCaption(tr("All scores, and the path and timeline of each problem")));
  auto* row = new QHBoxLayout;
  addCaptioned(row, tr("Paper"), paper_, 1);
  row->addWidget(makeCommandButton("letterheadButton", tr("&Letterhead…"), this, [this] {
    connect(askForLetterhead(this), &QDialog::accepted, this, &ReportPage::preview);
  }));
  columns.panel->addLayout(row);
  columns.action->addWidget(status_);
  columns.action->addWidget(error_);
  columns.action->addWidget(
      withIcon("printer", makeActionButton("printReportButton", tr("Print…"),
                                           addAction(tr("Print…"), QKeySequence::Print, this,
                                                     [this] { error_->attempt([this] { print(); }); }))));
  const auto saving = [this](ReportFormat format) {
    return [this, format] { error_->attempt([&] { save(format); }); };
  };
  columns.action->addWidget(withIcon("file-text", makeCommandButton("saveWordButton", tr("Save for &Word…"),
                                                                    this, saving(ReportFormat::Docx))));
  columns.action->addWidget(withIcon(
      "download",
      makeActionButton("saveReportButton", tr("Save as PDF…"),
                       addAction(tr("Save as PDF…"), QKeySequence::Save, this, saving(ReportFormat::Pdf)),
                       Emphasis::Primary)));
  status_->hide();
  preview();
}

/// With the keys that the desk has now.
ReportRequest ReportPage::request() const {
  return {desk_.access(),    request_.participant,   request_.session,   request_.norms,
          savedLetterhead(), appendix_->isChecked(), changedImpression()};
}

std::optional<std::string> ReportPage::changedImpression() const {
  const QString typed = impression_->toPlainText().trimmed();
  return storedImpression_ && typed != storedImpression_ ? std::optional(typed.toStdString()) : std::nullopt;
}

/// At once and not on the database's thread, since the page must know of a failure before it goes.
void ReportPage::storeImpression() {
  if (const std::optional<std::string> text = changedImpression()) {
    setImpression(desk_.access(), *request_.session, *text);
    storedImpression_ = QString::fromStdString(*text);
    desk_.reload();
  }
}

bool ReportPage::mayLeave() {
  error_->attempt([this] { storeImpression(); });
  return !changedImpression() ||
         confirm(this, tr("Your impression could not be stored. Discard it?"), tr("Discard it"));
}

void ReportPage::preview() {
  desk_.run(
      this,
      [asked = request(), size = paper()] {
        const ReportData report = loadReportData(asked);
        return std::pair(report.editableImpression(), reportPictures(report, size));
      },
      [this](const std::pair<std::optional<QString>, std::vector<QPicture>>& result) {
        if (!storedImpression_ && result.first) {
          const QSignalBlocker quiet(impression_);
          storedImpression_ = result.first->trimmed();
          impression_->setPlainText(*result.first);
          impression_->setReadOnly(false);
        }
        display(result.second);
      });
}

/// The sheets stay, and so does the place that they are scrolled to.
void ReportPage::display(const std::vector<QPicture>& pictures) {
  while (sheets_->count() > std::ssize(pictures)) {
    delete sheets_->itemAt(0)->widget();
  }
  for (int index = 0; const QPicture& picture : pictures) {
    if (index == sheets_->count()) {
      sheets_->addWidget(new SheetView);
    }
    static_cast<SheetView*>(sheets_->itemAt(index++)->widget())->setPicture(picture);
  }
}

void ReportPage::save(ReportFormat format) {
  const bool isPdf = format == ReportFormat::Pdf;
  storeImpression();
  askForFiles(this,
              {.title = tr("Save the report"),
               .filters = {isPdf ? "PDF (*.pdf)" : "Word (*.docx)"},
               .suggestedName = fileStem_ + (isPdf ? ".pdf" : ".docx")},
              [this, format](const QStringList& paths) {
                desk_.run(
                    this,
                    [asked = request(), size = paper(), path = paths.front(), format] {
                      saveReport(asked, size, path.toStdString(), format);
                    },
                    [this, path = paths.front()] {
                      showLines(status_, {tr("The report is in %1").arg(QDir::toNativeSeparators(path))});
                    });
              });
}

void ReportPage::print() {
  storeImpression();
  const auto send = [this](const std::shared_ptr<QPrinter>& printer) {
    printer->setFullPage(true);
    desk_.run(
        this,
        [printer, asked = request()] {
          printReport(asked, *printer);
          return printer->outputFileName();
        },
        [this](const QString& path) {
          showLines(status_,
                    {path.isEmpty() ? tr("The report has gone to the printer.")
                                    : tr("The report is in %1").arg(QDir::toNativeSeparators(path))});
        });
  };
  if (!askForPrinter(this, pageSizeOf(paper()), fileStem_, send)) {
    showLines(status_, {tr("No printer is set up. Save the report as a PDF instead.")});
  }
}

}  // namespace towerlab
