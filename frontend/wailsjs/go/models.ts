export namespace app {
	
	export enum Command {
	    ADD_FOLDER = "add_folder",
	    ADD_STORIES = "add_stories",
	    CHAT = "chat",
	    COPY_ANSWER = "copy_answer",
	    COPY_QUOTATION = "copy_quotation",
	    EXPORT_LIBRARY = "export_library",
	    FIND = "find",
	    GENRES = "genres",
	    LIBRARY = "library",
	    NEW_CHAT = "new_chat",
	    PREFERENCES = "preferences",
	    SAVED_CHATS = "saved_chats",
	    SETTINGS = "settings",
	    SHORTCUTS = "shortcuts",
	}
	export interface Bookmark {
	    read?: number;
	    shown: number;
	}

}

export namespace story {
	
	export interface Addition {
	    path: string;
	    status: string;
	    id: string;
	    title: string;
	    words: number;
	    draft_of?: string;
	    error?: string;
	    notes?: string[];
	}
	export interface Wait {
	    model: string;
	    seconds: number;
	}
	export interface Speed {
	    read: number;
	    write: number;
	}
	export interface Advice {
	    timed: string;
	    speed: Speed;
	    waits: Wait[];
	    recommended: string;
	}
	export interface AheadPlan {
	    story: string;
	    until_chapter?: number;
	    position?: number;
	    nearby?: boolean;
	}
	export interface AheadReport {
	    id: string;
	    title: string;
	    sections: number;
	    ready: number;
	    full?: boolean;
	    tokens: number;
	    seconds: number;
	    bytes: number;
	}
	export interface Stage {
	    name: string;
	    start: number;
	    duration: number;
	}
	export interface Trace {
	    stages: Stage[];
	    prompt?: string;
	    stories?: string[];
	}
	export interface Timings {
	    understand: number;
	    embed: number;
	    retrieve: number;
	    select: number;
	    generate: number;
	    first_token: number;
	    total: number;
	}
	export interface Limit {
	    story_id: string;
	    source: string;
	    end: number;
	    chapter: number;
	    mid_chapter?: boolean;
	}
	export interface Scope {
	    stories?: string[];
	    genre?: string;
	    label?: string;
	    until_chapter?: number;
	    none?: boolean;
	}
	export interface Other {
	    key: string;
	    label: string;
	}
	export interface Chip {
	    kind: string;
	    key: string;
	    label: string;
	}
	export interface OutlineChapter {
	    chapter: number;
	    heading?: string;
	    sentences: Claim[];
	}
	export interface Coverage {
	    words_read: number;
	    words_total: number;
	}
	export interface Row {
	    story_id: string;
	    title: string;
	    passage?: Passage;
	    answer?: Answer;
	    error?: string;
	}
	export interface Character {
	    name: string;
	    aliases?: string[];
	    first: Passage;
	    mentions: Span[];
	}
	export interface CountInStory {
	    story_id: string;
	    title: string;
	    count: number;
	}
	export interface Occurrences {
	    total: number;
	    stories: CountInStory[];
	    forms: Tally[];
	}
	export interface ChapterStats {
	    chapter: number;
	    title: string;
	    words: number;
	    reading_minutes: number;
	    reading_time: string;
	    sentences: number;
	    sentence_length: number;
	    longest_sentence: number;
	    dialogue: number;
	    repeated_words: Tally[];
	    repeated_phrases: Tally[];
	    partial?: boolean;
	}
	export interface Tally {
	    text: string;
	    count: number;
	}
	export interface Stats {
	    story_id: string;
	    title: string;
	    words: number;
	    reading_minutes: number;
	    reading_time: string;
	    sentences: number;
	    sentence_length: number;
	    longest_sentence: number;
	    dialogue: number;
	    repeated_words: Tally[];
	    repeated_phrases: Tally[];
	    chapters: ChapterStats[];
	    notes?: string[];
	    can_pass_place?: boolean;
	}
	export interface ListedChapter {
	    story_id: string;
	    title: string;
	    chapter: number;
	    heading?: string;
	    start: number;
	    end: number;
	    text: string;
	    score: number;
	    words?: number;
	    partial?: boolean;
	}
	export interface Listed {
	    id: string;
	    title: string;
	    author: string;
	    path: string;
	    words: number;
	    genres: string[];
	    genre_source?: string;
	    genre_unsure?: boolean;
	    labels: string[];
	    note?: string;
	    state: string;
	    state_marked?: boolean;
	    row_id?: string;
	    added_at: string;
	    unindexed?: number;
	    draft_of?: string;
	    version?: number;
	    position?: number;
	    shown?: number;
	    spoiler_limit?: number;
	    spoiler_end?: number;
	    spoiler_follows?: boolean;
	    passage?: Passage;
	    reason?: string;
	}
	export interface Span {
	    start: number;
	    end: number;
	}
	export interface Line {
	    story_id: string;
	    title: string;
	    chapter: number;
	    heading?: string;
	    start: number;
	    end: number;
	    text: string;
	    score: number;
	    marks: Span[];
	}
	export interface Claim {
	    text: string;
	    support?: Passage;
	    quoted?: boolean;
	    misquoted?: string[];
	}
	export interface Passage {
	    story_id: string;
	    title: string;
	    chapter: number;
	    heading?: string;
	    start: number;
	    end: number;
	    text: string;
	    score: number;
	}
	export interface Answer {
	    answer: string;
	    kind: string;
	    route: string;
	    citations: Passage[];
	    sentences?: Claim[];
	    unsupported?: boolean;
	    nearest?: Passage[];
	    can_look_harder?: boolean;
	    quote?: Line;
	    quoted?: boolean;
	    truncated?: boolean;
	    more?: boolean;
	    stories?: Listed[];
	    like?: string;
	    chapters?: ListedChapter[];
	    stats?: Stats;
	    occurrences?: Occurrences;
	    cast?: Character[];
	    rows?: Row[];
	    coverage?: Coverage;
	    outline?: OutlineChapter[];
	    from_guide?: boolean;
	    can_guide?: boolean;
	    can_pass_place?: boolean;
	    notes?: string[];
	    cached?: boolean;
	    read_ahead?: boolean;
	    understood?: string;
	    named?: string[];
	    chips?: Chip[];
	    other?: Other;
	    scope: Scope;
	    model: string;
	    limits?: Limit[];
	    chat?: string;
	    turn?: string;
	    notice?: string;
	    prompt_tokens: number;
	    cached_tokens: number;
	    output_tokens: number;
	    guessed_tokens?: number;
	    ms: Timings;
	    trace?: Trace;
	}
	export interface CastCorrection {
	    change: string;
	    name?: string;
	    to?: string;
	    seen?: number;
	    undo?: boolean;
	}
	export interface Run {
	    fate: string;
	    text: string;
	}
	export interface Change {
	    chapter: string;
	    skipped: number;
	    runs: Run[];
	}
	export interface Chapter {
	    title: string;
	    start: number;
	    end: number;
	}
	
	
	export interface Question {
	    text: string;
	    scope: Scope;
	    model?: string;
	    without?: string[];
	    as?: string;
	    like?: string;
	    each?: boolean;
	    quote?: boolean;
	    look_harder?: boolean;
	    allow_spoilers?: boolean;
	    to_place?: boolean;
	    chat?: string;
	    save?: boolean;
	    again?: string;
	}
	export interface Turn {
	    id: string;
	    asked_at: string;
	    question: Question;
	    answer: Answer;
	    repeats?: string;
	    folded?: boolean;
	}
	export interface Chat {
	    id: string;
	    title: string;
	    updated_at: string;
	    stories: string[];
	    turns?: Turn[];
	    match?: string;
	}
	
	
	export interface Excerpt {
	    start: number;
	    end: number;
	    text: string;
	}
	export interface Guess {
	    name: string;
	    probability: number;
	}
	export interface Classified {
	    path: string;
	    title: string;
	    words: number;
	    genres: Guess[];
	    unsure: boolean;
	    doubt?: string;
	    evidence: Excerpt[];
	    error?: string;
	}
	export interface Score {
	    right: number;
	    total: number;
	}
	export interface GenreInfo {
	    name: string;
	    yours: number;
	    built_in: number;
	}
	export interface Classifier {
	    summary: string;
	    genres: GenreInfo[];
	    yours: Score;
	    built_in: Score;
	}
	export interface Companion {
	    name: string;
	    scenes: number;
	}
	export interface Contents {
	    story_id: string;
	    title: string;
	    chapters: Chapter[];
	    length: number;
	    offered?: Chapter[];
	    notes?: string[];
	}
	export interface Correction {
	    at: number;
	    joined?: boolean;
	    title?: string;
	}
	
	
	export interface Document {
	    id: string;
	    title: string;
	    author: string;
	    path: string;
	    words: number;
	    genres: string[];
	    genre_source?: string;
	    genre_unsure?: boolean;
	    labels: string[];
	    note?: string;
	    state: string;
	    state_marked?: boolean;
	    row_id?: string;
	    added_at: string;
	    unindexed?: number;
	    draft_of?: string;
	    version?: number;
	    position?: number;
	    shown?: number;
	    spoiler_limit?: number;
	    spoiler_end?: number;
	    spoiler_follows?: boolean;
	    text: string;
	    chapters: Chapter[];
	    corrections?: Correction[];
	    cast_corrections?: CastCorrection[];
	}
	export interface Error {
	    code: string;
	    message: string;
	}
	export interface Estimate {
	    stories: number;
	    answered: number;
	    seconds: number;
	}
	export interface Exported {
	    path: string;
	    stories: number;
	    chats: number;
	}
	export interface Failure {
	    path: string;
	    error: string;
	}
	export interface Match {
	    story_id: string;
	    lines: Line[];
	}
	export interface Found {
	    matches: Match[];
	    total: number;
	    notes?: string[];
	    can_pass_place?: boolean;
	}
	
	export interface Guide {
	    story_id: string;
	    title: string;
	    so_far: Claim[];
	    outline: OutlineChapter[];
	    synopsis: Claim[];
	    pitch: Claim[];
	    coverage: Coverage;
	    ready: boolean;
	    seconds_left?: number;
	    notes?: string[];
	}
	export interface GuideRequest {
	    story: string;
	    until_chapter?: number;
	    allow_spoilers?: boolean;
	    to_place?: boolean;
	}
	export interface Progress {
	    step: string;
	    subject: string;
	    done: number;
	    total: number;
	    seconds_left?: number;
	}
	export interface Job {
	    id: number;
	    kind: string;
	    subject?: string;
	    story_id?: string;
	    state: string;
	    progress?: Progress;
	    error?: Error;
	    can_pause: boolean;
	    can_cancel: boolean;
	}
	export interface NewGenre {
	    name: string;
	    description: string;
	    stories: string[];
	}
	export interface Lesson {
	    add?: NewGenre;
	    remove?: string;
	    files?: string[];
	    keep_genres?: boolean;
	    from_scratch?: boolean;
	    tune?: boolean;
	    seed?: number;
	}
	
	export interface LimitChoice {
	    chapter?: number;
	    follow?: boolean;
	}
	
	
	
	export interface Machine {
	    memory_bytes: number;
	    auto_threads: number;
	    max_threads: number;
	    settings_file: string;
	    data_folder: string;
	    model_folder: string;
	    has_qdrant: boolean;
	}
	
	export interface Model {
	    id: string;
	    name: string;
	    role: string;
	    purpose: string;
	    licence: string;
	    added: boolean;
	    series?: string;
	    size?: string;
	    precision?: string;
	    installed: boolean;
	    current: boolean;
	    download_bytes: number;
	    partial_bytes: number;
	    disk_bytes: number;
	    memory_bytes?: number;
	    warning?: string;
	    speed?: Speed;
	}
	export interface ModelChoice {
	    id: string;
	    force: boolean;
	}
	
	export interface NumberedChapter {
	    heading: string;
	    number: number;
	}
	
	
	
	export interface OwnModel {
	    path: string;
	    name?: string;
	    precision?: string;
	    query_prefix?: string;
	    passage_prefix?: string;
	    pooling?: string;
	}
	
	export interface Person {
	    name: string;
	    aliases?: string[];
	    first: Passage;
	    mentions: Span[];
	    who?: Claim;
	    chapters: number[];
	    with: Companion[];
	    deeds: Claim[];
	    hidden?: boolean;
	    corrections?: CastCorrection[];
	}
	
	
	export interface Queue {
	    files: number;
	    stories: number;
	    passages: number;
	    paused: boolean;
	    cancelled: number;
	}
	export interface Recommendation {
	    for: string;
	    larger?: Model;
	}
	export interface Readiness {
	    chat: Model;
	    encoders: Model[];
	    optional: Model[];
	    fallback: Model;
	    recommendation?: Recommendation;
	    ready: boolean;
	}
	
	export interface Redline {
	    removed: number;
	    added: number;
	    changes: Change[];
	}
	
	
	
	
	export interface Search {
	    text: string;
	    by_meaning: boolean;
	    scope: Scope;
	    to_place?: boolean;
	}
	export interface Settings {
	    model: string;
	    embedder: string;
	    threads: number;
	    kernel: string;
	    model_check: string;
	    context_size: number;
	    evidence: string;
	    unload_after: number;
	    read_ahead_mb: number;
	    theme: string;
	    text_size: string;
	    data_folder: string;
	    store: string;
	    qdrant_binary: string;
	    qdrant_url: string;
	    qdrant_api_key: string;
	    qdrant_ca_file: string;
	    otlp_endpoint: string;
	    otlp_headers: string;
	}
	
	
	
	
	export interface StoreStatus {
	    chosen: string;
	    in_use: string;
	    name: string;
	    notice?: string;
	    warning?: string;
	}
	export interface Story {
	    id: string;
	    title: string;
	    author: string;
	    path: string;
	    words: number;
	    genres: string[];
	    genre_source?: string;
	    genre_unsure?: boolean;
	    labels: string[];
	    note?: string;
	    state: string;
	    state_marked?: boolean;
	    row_id?: string;
	    added_at: string;
	    unindexed?: number;
	    draft_of?: string;
	    version?: number;
	    position?: number;
	    shown?: number;
	    spoiler_limit?: number;
	    spoiler_end?: number;
	    spoiler_follows?: boolean;
	}
	
	export interface TagChange {
	    story_id: string;
	    title: string;
	    from: string;
	    to: string;
	    from_unsure?: boolean;
	    to_unsure?: boolean;
	}
	export interface ClassifierVersion {
	    version: number;
	    summary: string;
	    applied_at?: string;
	    in_use: boolean;
	}
	export interface Teaching {
	    current: Classifier;
	    taught: boolean;
	    can_undo: boolean;
	    can_redo: boolean;
	    versions: ClassifierVersion[];
	    version: number;
	    undo_to?: number;
	    redo_to?: number;
	    proposed_from?: number;
	    proposed?: Classifier;
	    changes: TagChange[];
	    unsure_changes: TagChange[];
	    seal?: string;
	}
	
	
	export interface TraceDelivery {
	    arrived: boolean;
	    problem?: string;
	}
	
	export interface Version {
	    version: number;
	    saved_at: string;
	    words: number;
	    path: string;
	    origin: string;
	    current?: boolean;
	    lasting?: boolean;
	    can_undo?: boolean;
	}
	
	export interface WatchedFolder {
	    path: string;
	    missing: boolean;
	}

}

