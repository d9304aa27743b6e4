#pragma once

#include <QFrame>
#include <QLabel>

namespace railwright {

/// Shows an error message across the top of the parent widget, without blocking the user. The banner stays until it is
/// closed.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    void say(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
};

} // namespace railwright
