#include "widgets/controls/NumberField.h"

#include <QKeyEvent>
#include <QLocale>
#include <QMouseEvent>
#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace railwright {

NumberField::NumberField(QString unit, double step) : m_unit(std::move(unit)), m_step(step) {
    setFocusPolicy(Qt::TabFocus); // A click gives the focus on release, unless the click became a scrub.
    setCursor(Qt::SizeHorCursor);
}

double NumberField::parse(QString text, const QString& unit, std::optional<double> fps) {
    text = text.replace(',', '.').replace(u'−', '-').trimmed();
    const QRegularExpression factor(R"(\G\s*([-+*/]?)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(?:()" +
                                        QString(fps ? "frames?|f" : "(?!)") + ")|" + QRegularExpression::escape(unit) +
                                        ")?",
                                    QRegularExpression::CaseInsensitiveOption);
    double sum = 0;
    double term = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : factor.globalMatch(text)) {
        const QString sign = match.captured(1);
        const double number = match.captured(2).toDouble() / (match.capturedLength(3) > 0 ? fps.value_or(1) : 1);
        const bool multiplies = sign == "*" || sign == "/";
        if (end == 0 ? multiplies : sign.isEmpty())
            break;
        if (multiplies)
            term = sign == "*" ? term * number : term / number;
        else
            sum += std::exchange(term, sign == "-" ? -number : number);
        end = match.capturedEnd();
    }
    // Rounding a sum to fifteen digits makes 0.1+0.2 the number that 0.3 is.
    const bool isSum = sum != 0 && !text.contains('f', Qt::CaseInsensitive);
    const double total = isSum ? QString::number(sum + term, 'g', 15).toDouble() : sum + term;
    return end > 0 && end == text.size() ? total : std::numeric_limits<double>::quiet_NaN();
}

void NumberField::showNumber(std::optional<double> number) {
    m_number = number;
    if (!hasFocus() || !isModified())
        refresh();
}

void NumberField::refresh() {
    QString words;
    if (m_number) {
        const double scale = hasFocus() || std::abs(*m_number) < 0.1 ? 1e6 : 1e3;
        words = QString::number(std::round(*m_number * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
        if (!hasFocus() && !m_unit.isEmpty())
            words += (m_unit == "°" ? "" : " ") + m_unit;
    }
    if (words != text() || isModified()) {
        setText(words);
        setCursorPosition(0);
        if (hasFocus())
            selectAll();
    }
}

bool NumberField::event(QEvent* event) {
    // No shortcut may run in the middle of a scrub.
    if (event->type() == QEvent::ShortcutOverride && m_total) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton)
        QLineEdit::mousePressEvent(event);
    else
        m_lastX = event->position().x();
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double threshold = 4;
    if (!m_lastX) {
        if (hasFocus())
            QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - *m_lastX;
    if (!m_total && std::abs(moved) < threshold)
        return;
    if (!m_total)
        grabKeyboard();
    m_lastX = event->position().x();
    m_total = m_total.value_or(0) + moved * m_step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    Q_EMIT scrubbed(*m_total);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (m_total)
        endScrub(true);
    else if (std::exchange(m_lastX, std::nullopt))
        setFocus(Qt::TabFocusReason);
    else
        QLineEdit::mouseReleaseEvent(event);
}

void NumberField::endScrub(bool kept) {
    releaseKeyboard();
    m_lastX.reset();
    m_total.reset();
    Q_EMIT scrubEnded(kept);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const bool escape = event->key() == Qt::Key_Escape;
    if (m_total) {
        if (escape)
            endScrub(false);
    } else if (escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        setModified(isModified() && !escape);
        clearFocus();
        event->setAccepted(!window()->isModal()); // In a dialog, Enter and Esc also go on to the dialog's buttons.
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::hideEvent(QHideEvent* event) {
    if (m_total)
        endScrub(false);
    QLineEdit::hideEvent(event);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    if (!isModified())
        refresh();
    setCursor(Qt::IBeamCursor);
    QLineEdit::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    setCursor(Qt::SizeHorCursor);
    const QString words = text();
    const bool changed = isModified();
    refresh();
    if (changed)
        Q_EMIT typed(words.trimmed().isEmpty() ? std::nullopt : std::optional(parse(words, m_unit, m_fps)));
}

} // namespace railwright
