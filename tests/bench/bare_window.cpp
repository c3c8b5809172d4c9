#include <QApplication>
#include <QPainter>
#include <QScreen>
#include <QWidget>

// The benchmark's baseline: the least that a Qt program can do, a full screen that changes colour at a press.

namespace {

class BareWindow : public QWidget {
 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).fillRect(rect(), isLight_ ? Qt::white : Qt::gray);
  }
  void mousePressEvent(QMouseEvent* /*event*/) override {
    isLight_ = !isLight_;
    update();
  }

 private:
  bool isLight_ = true;
};

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  BareWindow window;
  window.setAttribute(Qt::WA_OpaquePaintEvent);
  window.setGeometry(window.screen()->geometry());
  window.showFullScreen();
  return QApplication::exec();
}
