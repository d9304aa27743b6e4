#pragma once

#include <QFrame>
#include <QLabel>

namespace railwright {

/// Says what went wrong, across the top of its parent, without stopping the user. It stays until it is closed.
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
