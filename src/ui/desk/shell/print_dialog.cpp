#include "ui/desk/shell/print_dialog.h"

#include <QDir>
#include <QPrintDialog>

#include "platform/system.h"

namespace towerlab {

bool askForPrinter(QWidget* parent, const QPageSize& paper, const QString& fileStem,
                   const std::function<void(const std::shared_ptr<QPrinter>&)>& onChosen) {
  const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
  const bool hasNoPrinter = printer->outputFormat() == QPrinter::PdfFormat;
  // There, the dialog cannot print to a file, and would not open.
  if (hasNoPrinter && isWindows) {
    return false;
  }
  printer->setPageSize(paper);
  printer->setOutputFileName(hasNoPrinter ? QDir::home().filePath(fileStem + ".pdf") : QString());
  auto* dialog = new QPrintDialog(printer.get(), parent);
  dialog->setObjectName("printDialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
  QObject::connect(dialog, &QDialog::finished, parent, [printer, onChosen](int result) {
    if (result == QDialog::Accepted) {
      onChosen(printer);
    }
  });
  dialog->open();
  return true;
}

}  // namespace towerlab
