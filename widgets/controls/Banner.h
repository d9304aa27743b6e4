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
    /// Shows a message that `clear` comes back to, until it is dismissed or an empty one takes its place.
    void setStanding(const QString& message);
    /// Takes away what has been said.
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QString m_standing;
};

} // namespace railwright
