/** By source, in the order of the hybrid ranker's columns: each feature's name, and what a high value means. */
const GUIDE: Record<string, Record<string, string>> = {
  "item-knn": {
    "Follows the last few items": "People often choose it after the user's last two or three items.",
    "Follows the longer history": "People often choose it after the user's last twenty or so items.",
    "Follows this visit": "People often choose it after the items of the user's present visit.",
    "Predicted as next": "It is likely to come next, with neighbours that repeat each other discounted.",
    "Precedes the last few items": "People often choose it before the user's last two or three items.",
    "Precedes the longer history": "People often choose it before the user's last twenty or so items.",
    "Precedes this visit": "People often choose it before the items of the user's present visit.",
    "Strongly predicted as next": "The same prediction without the log scale, so that sure cases stand out.",
  },
  factors: {
    "Matches the user's taste": "Its learned factors point the same way as those of the user's recent items.",
    "Has a distinct audience": "Its learned factors are long: particular people choose it, and not everyone.",
  },
  popular: {
    "Known to many": "Many users have met it, over all time.",
    "Well rated": "Its mean rating is above the shop's.",
    "Wanted once seen": "Those who meet it go on to stronger events, such as a purchase.",
  },
  trending: {
    "Busy this hour": "It drew much interest in about the last hour of traffic.",
    "Busy today": "It drew much interest in about the last 16 hours of traffic.",
    "Busy this week": "It drew much interest in about the last 200 hours of traffic.",
    "Long in the shop": "Its first event was long ago.",
  },
  user: {
    Constant: "The same for everyone.",
    "Long history": "The user has met many items.",
    "Long visit": "The user has met many items in this visit.",
    "Long away": "Much time has passed since the user's last event.",
    "Mainstream taste": "The user's latest items are popular ones.",
  },
};

export const HYBRID_FEATURES: readonly { source: string; name: string; meaning: string }[] = Object.entries(
  GUIDE,
).flatMap(([source, features]) => Object.entries(features).map(([name, meaning]) => ({ source, name, meaning })));
