#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>

class QLabel;
class QProgressBar;

namespace railwright {

/// For the status line: what is being worked on, how far it has got, and a button to stop it. It stays hidden for
/// work that is over in a moment.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// `done` gives a share from 0 to 1.
    explicit JobBar(std::function<double()> done);

    void begin(const QString& doing);
    void end();

Q_SIGNALS:
    void cancelled();

private:
    QLabel* m_label;
    QProgressBar* m_bar;
    QTimer m_ticker;
};

} // namespace railwright
