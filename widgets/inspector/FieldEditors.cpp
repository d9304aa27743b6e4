// One kind of control for each type of field.

#include "core/bake/FieldHints.h"
#include "core/document/Values.h"
#include "widgets/controls/NumberField.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/inspector/CurveEditor.h"
#include "widgets/inspector/FieldEditor.h"
#include "widgets/workspace/FileFilters.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>
#include <QWheelEvent>

namespace railwright {

namespace {

constexpr const char* mixed = "mixed";

QString wordsOf(const Value& value, const QString& between) {
    if (const auto* text = std::get_if<std::string>(&value))
        return qs(*text);
    QStringList words;
    std::ranges::transform(std::get<Names>(value), std::back_inserter(words), qs);
    return words.join(between);
}

/// Edits a number, or a vector as three numbers.
class NumberEditor : public FieldEditor {
public:
    NumberEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        const bool vector = description.type == FieldType::Vector;
        for (std::size_t axis = 0; axis < (vector ? 3U : 1U); ++axis) {
            auto* box = m_boxes.emplace_back(new NumberField(qs(description.unit), description.step));
            if (vector)
                box->setProperty("axis", static_cast<int>(axis));
            addControl(box);
            connect(box, &NumberField::typed, this, [this, axis](std::optional<double> number) {
                commit([&](const Value& old) { return number ? with(old, axis, *number) : Value(); });
            });
            connect(box, &NumberField::scrubbed, this, [this, axis, box](double total) {
                propose([&](const Value& old) { return with(old, axis, scrubbed(part(old, axis), total)); },
                        [box] { box->endScrub(false); });
            });
            connect(box, &NumberField::scrubEnded, this, &NumberEditor::finish);
        }
    }

private:
    [[nodiscard]] static std::optional<double> part(const Value& value, std::size_t axis) {
        if (const auto* vector = std::get_if<Vec3>(&value))
            return vector->*coordinates.at(axis);
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    }

    [[nodiscard]] Value with(Value value, std::size_t axis, double number) const {
        if (field().type == FieldType::Vector && value == Value())
            value = Vec3{field().firstValue, field().firstValue, field().firstValue};
        auto* vector = std::get_if<Vec3>(&value);
        if (vector == nullptr)
            return number;
        vector->*coordinates.at(axis) = number;
        return value;
    }

    [[nodiscard]] double scrubbed(std::optional<double> from, double total) const {
        const double number = from.value_or(field().firstValue) + total;
        return std::clamp(field().type == FieldType::Whole ? std::round(number) : roundedForFile(number),
                          field().range.least, field().range.most);
    }

    void showValues(const std::vector<Value>& values) override {
        for (std::size_t axis = 0; axis < m_boxes.size(); ++axis) {
            std::vector<std::optional<double>> numbers;
            std::ranges::transform(values, std::back_inserter(numbers),
                                   [&](const Value& value) { return part(value, axis); });
            const auto same = common(numbers);
            m_boxes[axis]->setPlaceholderText(same || values.empty() ? qs(field().unset) : mixed);
            if (field().unit == "s")
                m_boxes[axis]->setFrameRate(project().settings->fps);
            m_boxes[axis]->showNumber(same.value_or(std::nullopt));
        }
    }

    std::vector<NumberField*> m_boxes;
};

class FlagEditor : public FieldEditor {
public:
    FlagEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        m_box->setFocusPolicy(Qt::TabFocus);
        addControl(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { commit(Value(checked)); });
    }

private:
    void showValues(const std::vector<Value>& values) override {
        const std::optional<Value> same = common(values);
        m_box->setTristate(!same);
        if (same)
            m_box->setCheckState(std::get<bool>(*same) ? Qt::Checked : Qt::Unchecked);
        else
            m_box->setCheckState(Qt::PartiallyChecked);
    }

    QCheckBox* m_box = new QCheckBox;
};

/// Edits text, or a list of aspects written as words.
class TextEditor : public FieldEditor {
public:
    TextEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        addControl(m_line);
        m_line->setFocusPolicy(Qt::StrongFocus);
        connect(m_line, &QLineEdit::returnPressed, m_line, &QWidget::clearFocus);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (!m_line->isModified())
                return;
            m_line->setModified(false);
            Names names;
            for (const QString& word : m_line->text().split(QRegularExpression("[,;]?\\s+"), Qt::SkipEmptyParts))
                names.push_back(word.toStdString());
            commit(field().list ? Value(names) : Value(m_line->text().toStdString()));
        });
    }

private:
    void showValues(const std::vector<Value>& values) override {
        const std::optional<Value> same = common(values);
        m_line->setPlaceholderText(same ? "" : mixed);
        if (const QString words = same ? wordsOf(*same, " ") : QString();
            !m_line->isModified() && words != m_line->text())
            m_line->setText(words);
    }

    QLineEdit* m_line = new QLineEdit;
};

/// A combo box that ignores the wheel, so that scrolling the panel does not change a value that passes under the mouse.
class Dropdown : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Edits a choice, a reference, a name from a file or an aspect. An aspect can also be typed.
class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        addControl(m_box);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(4);
        m_box->setFocusPolicy(Qt::TabFocus);
        connect(m_box, &QComboBox::activated, this, &ChoiceEditor::choose);
        if (description.type != FieldType::Aspect)
            return;
        m_box->setEditable(true);
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->setInsertPolicy(QComboBox::NoInsert);
        m_box->setCompleter(nullptr);
        connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, [this] {
            if (m_box->lineEdit()->isModified())
                commit(Value(m_box->currentText().trimmed().replace(',', '.').toStdString()));
            else
                commit([](const Value& old) { return old; });
            m_box->clearFocus();
        });
    }

private:
    using Options = std::vector<std::pair<Value, QString>>;

    void choose(int index) {
        if (std::cmp_less(index, m_options.size())) {
            commit(Value(m_options[static_cast<std::size_t>(index)].first));
            return;
        }
        m_box->setEditText({});
        m_box->lineEdit()->setPlaceholderText("W:H");
        m_box->setFocus();
    }

    [[nodiscard]] Options optionsWith(const std::optional<Value>& current) const {
        Options options;
        if (field().optional())
            options.emplace_back(Unset(), capitalised(qs(field().unset)));
        for (const Choice& choice : field().choices)
            options.emplace_back(std::string(choice.key), qs(choice.label));
        const bool inFile = field().type == FieldType::InFile;
        if (inFile || field().type == FieldType::Reference) {
            if (!inFile || !field().required)
                options.emplace_back(std::string(), "None");
            for (const std::string& name :
                 inFile ? namesInFiles(program(), firstPart(), field().key) : namesOf(project(), field().refersTo))
                options.emplace_back(name, qs(name));
        }
        if (current && std::ranges::find(options, *current, &Options::value_type::first) == options.end())
            options.emplace_back(*current, qs(std::get<std::string>(*current)) +
                                               (field().type == FieldType::Reference ? " (missing)" : ""));
        return options;
    }

    void showValues(const std::vector<Value>& values) override {
        const std::optional<Value> same = common(values);
        if (Options options = optionsWith(same); options != m_options) {
            m_options = std::move(options);
            m_box->clear();
            for (const auto& [value, label] : m_options)
                m_box->addItem(label);
            if (m_box->isEditable())
                m_box->addItem("Custom…");
        }
        m_box->setPlaceholderText(values.empty() ? "" : mixed);
        m_box->setCurrentIndex(
            same
                ? static_cast<int>(std::ranges::find(m_options, *same, &Options::value_type::first) - m_options.begin())
                : -1);
        if (m_box->isEditable())
            m_box->setEditText(m_box->itemText(m_box->currentIndex()));
    }

    QComboBox* m_box = new Dropdown;
    Options m_options;
};

/// Edits a list of references or of names from a file, which are ticked in a menu.
class ListEditor : public FieldEditor {
public:
    ListEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        addControl(m_button);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* menu = new QMenu(this);
        m_button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            std::set<std::string> names(m_chosen.begin(), m_chosen.end());
            const bool inFile = field().type == FieldType::InFile;
            const Names known =
                inFile ? namesInFiles(program(), firstPart(), field().key) : namesOf(project(), field().refersTo);
            names.insert(known.begin(), known.end());
            if (inFile) {
                menu->addAction("None", this, [this] { commit(Value(Names())); });
                menu->addAction("All", this, [this, known] { commit(Value(known)); })->setEnabled(!known.empty());
                menu->addSeparator();
            }
            for (const std::string& name : names) {
                QAction* action = menu->addAction(menuText(qs(name)), this, [this, name] { toggle(name); });
                action->setCheckable(true);
                action->setChecked(std::ranges::count(m_chosen, name) > 0);
            }
        });
    }

private:
    void toggle(const std::string& name) {
        Names names = m_chosen;
        if (std::erase(names, name) == 0)
            names.push_back(name);
        commit(Value(names));
    }

    void showValues(const std::vector<Value>& values) override {
        const std::optional<Value> same = common(values);
        m_chosen = same ? std::get<Names>(*same) : Names();
        const QString words = same ? wordsOf(m_chosen, ", ") : mixed;
        m_button->setText(words.isEmpty() ? capitalised(qs(field().optional() ? field().unset : "none"))
                                          : menuText(words));
    }

    QPushButton* m_button = new QPushButton;
    Names m_chosen;
};

/// Edits a colour or a file's path, which is chosen in a dialog.
class DialogEditor : public FieldEditor {
public:
    DialogEditor(Workspace& workspace, const Field& description) : FieldEditor(workspace, description) {
        addControl(m_button);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(m_button, &QPushButton::clicked, this, [this] {
            if (const QString chosen = ask(); !chosen.isEmpty())
                commit(Value(chosen.toStdString()));
        });
        if (description.optional() || (description.type == FieldType::Path && !description.required)) {
            auto* clear = new QToolButton;
            clear->setIcon(theme::icon("close"));
            clear->setToolTip("Clear");
            connect(clear, &QToolButton::clicked, this, [this] { commit(field().optional() ? Value() : Value("")); });
            addControl(m_clear = clear);
        }
    }

private:
    [[nodiscard]] QString ask() {
        if (const Kind kind = firstPart().kind; field().type == FieldType::Path)
            return QFileDialog::getOpenFileName(this, "Choose the File", m_text,
                                                kind == Kind::Audio || kind == Kind::Cue
                                                    ? soundFilter()
                                                    : (kind == Kind::Level ? levelFilter() : modelFilter()));
        const QColor colour = QColorDialog::getColor(QColor(m_text), this);
        return colour.isValid() ? colour.name() : QString();
    }

    void showValues(const std::vector<Value>& values) override {
        const std::optional<Value> same = common(values);
        const bool empty = same == Value() || same == Value("");
        m_text = empty ? QString() : (same ? qs(std::get<std::string>(*same)) : mixed);
        m_button->setText(empty ? capitalised(qs(field().optional() ? field().unset : "choose…"))
                                : menuText(QFileInfo(m_text).fileName()));
        if (m_clear != nullptr)
            m_clear->setVisible(!empty);
        if (field().type == FieldType::Colour) {
            QPixmap swatch(14, 14);
            swatch.fill(same && !empty ? QColor(m_text) : theme::raised);
            m_button->setIcon(swatch);
        }
    }

    QPushButton* m_button = new QPushButton;
    QWidget* m_clear = nullptr;
    QString m_text;
};

} // namespace

FieldEditor* FieldEditor::make(Workspace& workspace, const Field& field) {
    if (field.list && field.type != FieldType::Aspect)
        return new ListEditor(workspace, field);
    switch (field.list ? FieldType::Text : field.type) {
    case FieldType::Flag:
        return new FlagEditor(workspace, field);
    case FieldType::Name:
    case FieldType::Text:
        return new TextEditor(workspace, field);
    case FieldType::Choice:
    case FieldType::Reference:
    case FieldType::InFile:
    case FieldType::Aspect:
        return new ChoiceEditor(workspace, field);
    case FieldType::Path:
    case FieldType::Colour:
        return new DialogEditor(workspace, field);
    case FieldType::Pairs:
        return new CurveEditor(workspace, field);
    default:
        return new NumberEditor(workspace, field);
    }
}

} // namespace railwright
