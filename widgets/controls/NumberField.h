#pragma once

#include <QLineEdit>

#include <optional>

namespace railwright {

/// A field for a number with a unit. The user clicks to type the number, or drags sideways to scrub it, with Shift for
/// fine steps.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `step` is how much one pixel of scrubbing adds to the number.
    NumberField(QString unit, double step);

    /// Shows a number, or the placeholder if there is no number. Text that the user is typing is left alone.
    void showNumber(std::optional<double> number);
    void endScrub(bool kept);
    void setUnit(QString unit) { m_unit = std::move(unit); }

    /// Lets a time be typed in frames.
    void setFrameRate(double fps) { m_fps = fps; }

    [[nodiscard]] QSize sizeHint() const override { return {72, QLineEdit::sizeHint().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {40, QLineEdit::sizeHint().height()}; }

    /// Parses typed text, and returns NaN if the text is not a number. A point or a comma marks the decimals, whatever
    /// the locale, and the unit may follow a number. Numbers may be joined by + - * and /. With a frame rate, a number
    /// that is followed by "f" is that many frames.
    [[nodiscard]] static double parse(QString text, const QString& unit, std::optional<double> fps = {});

Q_SIGNALS:
    /// The user has typed a number. `number` is empty if the field was cleared.
    void typed(std::optional<double> number);
    /// The user is scrubbing, and `total` is the change since the scrub began.
    void scrubbed(double total);
    void scrubEnded(bool kept);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();

    QString m_unit;
    double m_step;
    std::optional<double> m_fps;
    std::optional<double> m_number;
    std::optional<double> m_lastX; ///< The mouse's last x in pixels. Set while the button is down.
    std::optional<double> m_total; ///< The change so far. Set once the press has become a scrub.
};

} // namespace railwright
