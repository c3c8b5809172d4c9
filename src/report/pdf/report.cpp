#include "report/pdf/report.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

#include "drawing/colours.h"
#include "drawing/figures/chart_parts.h"
#include "report/pdf/report_sections.h"
#include "report/session_text.h"

namespace towerlab {
namespace {

constexpr int unitsPerInch = 96;
constexpr double margin = 60;

/// So that a loose page can be put back in its file.
void paintFooter(QPainter& painter, const QRectF& body, const ReportData& data, int page) {
  const Session& session = data.scored.session;
  const QPointF left(body.left(), body.bottom() + 12);
  painter.setFont(PageFlow::font(9));
  const QString who =
      QFontMetricsF(painter.font())
          .elidedText(nameOf(data.history.participant).simplified(), Qt::ElideRight, body.width() * 0.4);
  paintLabel(
      painter, left, Qt::AlignLeft | Qt::AlignTop,
      QCoreApplication::translate(
          "Report",
          "%1 · %2 · session %3\nMade by towerlab %4. It describes a performance, and makes no diagnosis.")
          .arg(who, SessionText::day(session.date), QString::fromStdString(session.uuid),
               QString::fromStdString(std::string(programVersion()))),
      colours::quietInk);
  paintLabel(painter, {body.right(), left.y()}, Qt::AlignRight | Qt::AlignTop,
             QCoreApplication::translate("Report", "Page %1").arg(page), colours::quietInk);
}

}  // namespace

Paper usualPaper() {
  constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                       QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia};
  return std::ranges::count(letterCountries, QLocale::system().territory()) > 0 ? Paper::Letter : Paper::A4;
}

void paintReport(QPagedPaintDevice& device, const ReportData& data) {
  QPainter painter;
  if (!painter.begin(&device)) {
    throw Error("the printer cannot be used");
  }
  const double scale = 1.0 * device.logicalDpiX() / unitsPerInch;
  painter.scale(scale, scale);
  const QRectF body = QRectF(device.pageLayout().fullRectPixels(unitsPerInch))
                          .adjusted(margin, margin * 0.8, -margin, -margin * 1.25);
  int page = 1;
  PageFlow flow(painter, body, [&] {
    paintFooter(painter, body, data, page++);
    device.newPage();
  });
  writeReport(flow, data);
  paintFooter(painter, body, data, page);
}

std::string reportPdf(const ReportData& data, Paper paper) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setTitle(QCoreApplication::translate("Report", "Tower test report"));
  pdf.setCreator("towerlab");
  pdf.setResolution(unitsPerInch);
  pdf.setPageLayout({QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait,
                     QMarginsF()});
  paintReport(pdf, data);
  return buffer.data().toStdString();
}

}  // namespace towerlab
