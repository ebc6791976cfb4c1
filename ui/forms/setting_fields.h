#pragma once

#include "ui/document/document.h"
#include "ui/forms/value_text.h"

#include <QComboBox>
#include <QLineEdit>

class QCheckBox;

/// Widgets that each show one setting of the Document's recipe, and change it through the undo stack.
namespace ql {

template <typename T> struct Setting {
    QString label;
    /// In plain words: what it does, and when to change it.
    QString tip;
    std::function<T(const Recipe&)> get;
    std::function<void(Recipe&, const T&)> set;

    void change(Document& document, const T& value) const
    {
        if (value != get(document.recipe()))
            document.editRecipe(label, [&](Recipe& recipe) { set(recipe, value); });
    }
};

/// The setting that a chain of members leads to: settingAt(label, tip, &Recipe::settings, &Settings::preset).
template <typename... Members> auto settingAt(const QString& label, const QString& tip, Members... members)
{
    using T = std::remove_cvref_t<decltype((std::declval<Recipe&>().*....*members))>;
    return Setting<T>{label, tip, [=](const Recipe& recipe) { return (recipe.*....*members); },
                      [=](Recipe& recipe, const T& value) { (recipe.*....*members) = value; }};
}

template <typename T> using Choices = std::vector<std::pair<QString, T>>;

void describeField(QWidget& field, const QString& label, const QString& tip);
/// Calls `refresh` now, and whenever the recipe changes.
void followRecipe(Document& document, QWidget& field, const std::function<void()>& refresh);
QComboBox* makeFieldComboBox();
void explainRejectedText(QLineEdit& field, const QString& expected);

template <typename T>
QComboBox* makeChoiceField(Document& document, const Setting<T>& setting,
                           const std::type_identity_t<Choices<T>>& choices)
{
    QComboBox* box = makeFieldComboBox();
    describeField(*box, setting.label, setting.tip);
    for (const auto& choice : choices)
        box->addItem(choice.first);
    followRecipe(document, *box, [=, &document] {
        const auto found = std::ranges::find(choices, setting.get(document.recipe()), &std::pair<QString, T>::second);
        box->setCurrentIndex(found == choices.end() ? -1 : static_cast<int>(found - choices.begin()));
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [=, &document](int index) { setting.change(document, choices.at(index).second); });
    return box;
}

template <typename T>
QLineEdit* makeTextField(Document& document, const Setting<T>& setting, const ValueText<T>& text,
                         const QString& placeholder = {})
{
    auto* field = new QLineEdit;
    describeField(*field, setting.label, setting.tip);
    field->setPlaceholderText(placeholder);
    const auto refresh = [=, &document] {
        field->setText(text.write(setting.get(document.recipe())));
        field->setCursorPosition(0);
    };
    followRecipe(document, *field, refresh);
    QObject::connect(field, &QLineEdit::editingFinished, field, [=, &document] {
        if (!field->isModified())
            return;
        const QString typed = field->text().trimmed();
        if (const std::optional<T> value = typed.isEmpty() ? std::optional<T>(T()) : text.read(typed))
            setting.change(document, *value);
        else
            explainRejectedText(*field, text.expected);
        refresh();
    });
    return field;
}

QCheckBox* makeCheckField(Document& document, const Setting<bool>& setting);

/// For a number that always has a value, so that an empty field gives `fallback`.
template <typename T> Setting<std::optional<double>> asOptionalNumber(const Setting<T>& setting, T fallback)
{
    return {setting.label, setting.tip,
            [=](const Recipe& recipe) { return std::optional<double>(setting.get(recipe)); },
            [=](Recipe& recipe, const std::optional<double>& value) {
                setting.set(recipe, value ? static_cast<T>(*value) : fallback);
            }};
}

} // namespace ql
