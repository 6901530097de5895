export namespace app {
	
	export interface Activity {
	    progress?: story.Progress;
	    error?: story.Error;
	}

}

export namespace story {
	
	export interface Addition {
	    path: string;
	    status: string;
	    id: string;
	    title: string;
	    words: number;
	    error?: string;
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
	export interface Scope {
	    stories?: string[];
	    until_chapter?: number;
	}
	export interface Passage {
	    story_id: string;
	    title: string;
	    chapter: number;
	    start: number;
	    end: number;
	    text: string;
	    score: number;
	}
	export interface Answer {
	    answer: string;
	    kind: string;
	    citations: Passage[];
	    unsupported?: boolean;
	    nearest?: Passage[];
	    truncated?: boolean;
	    scope: Scope;
	    model: string;
	    prompt_tokens: number;
	    cached_tokens: number;
	    output_tokens: number;
	    ms: Timings;
	}
	export interface Chapter {
	    title: string;
	    start: number;
	    end: number;
	}
	export interface Document {
	    id: string;
	    title: string;
	    author: string;
	    path: string;
	    words: number;
	    genres: string[];
	    text: string;
	    chapters: Chapter[];
	}
	export interface Error {
	    code: string;
	    message: string;
	}
	export interface Model {
	    id: string;
	    name: string;
	    purpose: string;
	    licence: string;
	    download_bytes: number;
	    installed: boolean;
	}
	
	export interface Progress {
	    step: string;
	    subject: string;
	    done: number;
	    total: number;
	}
	export interface Question {
	    text: string;
	    scope: Scope;
	}
	export interface Readiness {
	    chat: Model;
	    encoders: Model[];
	    fallback: Model;
	    ready: boolean;
	}
	
	export interface Story {
	    id: string;
	    title: string;
	    author: string;
	    path: string;
	    words: number;
	    genres: string[];
	}

}

