#pragma once

#include <QLineEdit>

#include <optional>

namespace railwright {

/// A number with its unit. Click to type it, or drag sideways to scrub it, with Shift for fine steps.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `step` is what a pixel of scrubbing adds.
    NumberField(QString unit, double step);

    /// With no number it shows the placeholder. What is being typed is left alone.
    void showNumber(std::optional<double> number);
    void endScrub(bool kept);

    [[nodiscard]] QSize sizeHint() const override { return {72, QLineEdit::sizeHint().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {40, QLineEdit::sizeHint().height()}; }

    /// A point or a comma marks the decimals, whatever the locale, and the unit may follow. Text that is no number
    /// gives NaN.
    [[nodiscard]] static double parse(QString text, const QString& unit);

Q_SIGNALS:
    /// Nothing for an emptied field.
    void typed(std::optional<double> number);
    /// How far it is from where the scrub began.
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
    std::optional<double> m_number;
    std::optional<double> m_lastX; ///< Set while the button is down.
    std::optional<double> m_total; ///< Set once that has become a scrub.
};

} // namespace railwright
