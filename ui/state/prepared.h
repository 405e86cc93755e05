#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace plab {

/// The answer to one question that is expected to be asked soon. Any thread may use it.
template <class Question, class Answer>
class Prepared {
public:
    std::optional<Answer> answerTo(const Question& question) const {
        const std::scoped_lock lock(mutex_);
        return kept_ && kept_->first == question ? std::optional(kept_->second) : std::nullopt;
    }

    /// Keeps what `work` returns, in place of any other question's answer.
    template <class Work>
    Answer prepare(const Question& question, Work work) {
        if (const std::optional<Answer> known = answerTo(question)) return *known;
        Answer answer = work();
        const std::scoped_lock lock(mutex_);
        kept_.emplace(question, answer);
        return answer;
    }

private:
    mutable std::mutex mutex_;
    std::optional<std::pair<Question, Answer>> kept_;
};

}  // namespace plab
