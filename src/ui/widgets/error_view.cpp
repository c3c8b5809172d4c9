#include "ui/widgets/error_view.h"

#include "drawing/colours.h"
#include "ui/widgets/controls.h"

namespace towerlab {

Error currentError() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::exception& error) {
    return Error("{}", causeOf(error));
  }
}

ErrorView::ErrorView(const QString& objectName) {
  setObjectName(objectName);
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setTextColour(this, colours::warning);
  hide();
}

void ErrorView::attempt(const std::function<void()>& work) {
  hide();
  try {
    work();
  } catch (const std::exception&) {
    display(currentError());
  }
}

void ErrorView::display(const Error& error) {
  setText(error.what());
  show();
}

}  // namespace towerlab
