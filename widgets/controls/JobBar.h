#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>

class QLabel;
class QProgressBar;

namespace railwright {

/// A part of the status line that shows a job's name, its progress, and a button to cancel it. The bar stays hidden for
/// work that is over in a moment.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// `done` returns the job's progress, from 0 to 1.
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
